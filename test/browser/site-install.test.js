import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import { Board } from "../../sim/board.ts";
import { wireCircuit } from "../../sim/circuit.ts";
import { QUESTIONS } from "../../toolchain/flasher/find-panel.ts";
import { encodeLog } from "../../toolchain/formats/save-log.ts";
import { byName, FakeBoard } from "../flasher/fake-board.js";
import { build } from "../support/handheld.js";
import { lookAt } from "../support/look-at-panel.js";
import { own } from "../support/set-ups.js";
import { download, eventually, expectText, visit } from "./browser.js";
import { hostSite, SITE_BOARDS } from "./site.js";
import { openInstaller } from "./stand-ins.js";

const site = hostSite("--board", SITE_BOARDS);
const PICO = /Pico.*SSD1306/;
const INSTALLED = /^The games are installed, verified and started/;
const LOG = encodeLog([{ slot: 4, version: 1, payload: Buffer.from("[12]") }], 3072);

const onPico = (board = new FakeBoard()) => openInstaller(site, PICO, board);

/** The cause, and then a next step that suits a page. */
function expectFailure(said, cause) {
  expect(said).toMatch(cause);
  expect(said).toMatch(/^.+\. [A-Z].+\.$/);
  expect(said).not.toMatch(/--[a-z]|command/);
}

it.each([
  ["pico-ssd1306", PICO, "PICO_R1_3", "open 115200"],
  ["pixljs", /Pixl/, "PIXLJS", "connect"],
  ["banglejs2", /Bangle/, "BANGLEJS2", "connect"],
])(
  "installs on %s the bytes that the command line builds, and keeps the saves",
  async (name, title, id, step) => {
    const board = new FakeBoard({ id, files: { "arcade.saves": LOG } });
    const { press, desk } = await openInstaller(site, title, board);
    expect(await press("Connect")).toMatch(/^Found .* with Espruino 2v29/);
    expect(board.changes).toEqual([]);
    expect(await press("Install")).toMatch(INSTALLED);
    expect(Object.fromEntries(board.files)).toEqual({
      ...byName((await build(name)).files),
      "arcade.saves": LOG,
      "arcade.board": Buffer.from(name),
    });
    expect([board.started.length, desk.steps]).toEqual([1, ["choose", step]]);
  },
);

it("works from the keyboard alone, asks before it replaces a program, and gives the keys back to the game", async () => {
  const board = new FakeBoard({ files: { ".bootcde": "blink()" } });
  const { page, outcome } = await onPico(board);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  async function tabTo(words) {
    for (let tabs = 0; tabs < 9 && (await focused()) !== words; tabs++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  for (const [answer, said] of [
    ["Cancel", /^Stopped/],
    ["Replace that program", INSTALLED],
  ]) {
    expect(board.changes).toEqual([]);
    await tabTo("Install");
    await page.getByText("The board starts another program").waitFor();
    await page.keyboard.press("Escape");
    await tabTo(answer);
    expect(await outcome()).toMatch(said);
  }
  await page.keyboard.press("Escape");
  await page.locator("#handheld:focus").waitFor();
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key, { delay: 60 });
  await expectText(page, "Resume");
});

it("switches an ESP32's Bluetooth off and says how to undo that, unless the radios are to be left", async () => {
  const board = new FakeBoard({ id: "ESP32" });
  const { dialog, press } = await openInstaller(site, /Yellow/, board);
  await dialog.getByText("More options").click();
  const radios = dialog.getByLabel("WiFi and Bluetooth");
  const usual = await radios.inputValue();

  await radios.selectOption({ label: "Leave them as they are" });
  const saidAtFirst = await press("Install");
  expect(saidAtFirst).toMatch(INSTALLED);
  expect(saidAtFirst).not.toContain("Bluetooth");
  expect(board.hasBluetooth).toBe(true);

  await radios.selectOption(usual);
  const said = await press("Install");
  expect(said).toMatch(INSTALLED);
  expect(said).toMatch(
    /Bluetooth is switched off.*To undo that.*“Switch Bluetooth back on” under More options/,
  );
  expect(board.hasBluetooth).toBe(false);
});

describe("says what went wrong, and what to do, with", () => {
  it.each([
    [PICO, "choose", "NotFoundError", /No port was chosen/],
    [PICO, "choose", "SecurityError", /does not let the page use serial/],
    [PICO, "open 115200", "NetworkError", /could not be opened.*other program.*dialout/],
    [/Bangle/, "choose", "NotFoundError", /No Bangle.js was chosen.*Bluetooth on/],
    [/Bangle/, "connect", "NetworkError", /^<i>Bangle.js 1a2b could not be reached/],
  ])("%s, whose step %s gives a %s", async (title, step, error, cause) => {
    const { press, desk } = await openInstaller(site, title, new FakeBoard());
    desk.refusals[step] = error;
    expectFailure(await press("Install"), cause);
  });

  it("a device that chatters and echoes but is no Espruino", async () => {
    const board = new FakeBoard();
    board.write = (text) => board.print(text);
    const chatter = setInterval(() => board.print("$GPGGA,,,,\x13"), 3000);
    onTestFinished(() => clearInterval(chatter));
    expectFailure(await (await onPico(board)).press("Install"), /No board answered/);
  });

  it.each([
    [
      "the wrong board",
      { id: "<b>ESP32</b>" },
      /is <b>ESP32<\/b>, but the profile pico-ssd1306 is for Espruino Pico/,
    ],
    ["old firmware", { version: "2v24.52" }, /runs Espruino 2v24.52, and needs 2v25 or later/],
    ["too little RAM", { totalBlocks: 1000 }, /has 950 blocks of RAM free/],
    ["full Storage", { files: { "log.csv": Buffer.alloc(45_000) } }, /Storage is too full/],
  ])("%s, which it leaves as it was", async (_, description, cause) => {
    const board = new FakeBoard(description);
    expectFailure(await (await onPico(board)).press("Install"), cause);
    expect([board.changes, board.isRunning]).toEqual([[], true]);
  });

  it.each([
    ["Storage that fills up", "write", (board) => (board.totalBytes = 2000), /Storage is too full/],
    [
      "a board that goes quiet",
      "write",
      (board, name) => (board.isOn = name !== "arcade.app.js"),
      /stopped answering/,
    ],
    [
      "a CRC mismatch",
      "write",
      (_, name, chunk) => name === "arcade.app.js" && (chunk[0] ^= 1),
      /arrived damaged/,
    ],
    [
      "an error after starting",
      "start",
      (board) => board.print("Uncaught <img src=x>"),
      /stopped with "Uncaught <img src=x>"/,
    ],
    [
      "an error that is only drawn",
      "start",
      (board) => (board.globals.arcadeError = "no ACK"),
      /stopped with "no ACK"/,
    ],
  ])("%s", async (_, event, harm, cause) => {
    const board = new FakeBoard();
    board.on(event, (...details) => harm(board, ...details));
    expectFailure(await (await onPico(board)).press("Install"), cause);
  });

  it.each([
    [PICO, "PICO_R1_3"],
    [/Pixl/, "PIXLJS"],
  ])("a lost connection to %s, which Install mends", async (title, id) => {
    const board = new FakeBoard({ id, files: { "arcade.saves": LOG } });
    const { press, desk, page } = await openInstaller(site, title, board);
    board.unplugAt((line) => /write.*"arcade.app.js".*,768,/.test(line));
    expectFailure(await press("Install"), /was lost.*press Install again/);
    expect(board.files.has(".bootcde")).toBe(false);
    desk.plugIn(board);
    expect(await press("Install")).toMatch(INSTALLED);
    expect(board.files.get("arcade.saves")).toEqual(LOG);
    expect(await page.locator("#install-rescue").isVisible()).toBe(false);
  });

  it("a power cut that wipes Storage, after which the saves can be restored and backed up", async () => {
    const board = new FakeBoard({ files: { "arcade.saves": LOG } });
    const { press, desk, page } = await onPico(board);
    board.once("compact", () => {
      board.files.clear();
      board.isOn = false;
      board.emit("lost");
    });
    expectFailure(await press("Install"), /was lost/);
    desk.plugIn(board);
    expect(await press("Install")).toMatch(INSTALLED);
    const buffer = await download(page, /^Download arcade-.*-pico-ssd1306.json/);
    await page
      .locator("#install-backup-file")
      .setInputFiles({ name: "copy.json", mimeType: "application/json", buffer });
    expect(await press("Replace them")).toMatch(/saves are on the board/);
    expect(board.files.get("arcade.saves")).toEqual(LOG);
    expect(await download(page, "Back up saves")).toEqual(buffer);
  });

  it("a browser that has neither interface, which still plays", async () => {
    const lack = () => delete Navigator.prototype.serial && delete Navigator.prototype.bluetooth;
    const page = await visit(site.address, { prepare: (tab) => tab.addInitScript(lack) });
    await expectText(page, "Classic");
    await page.getByRole("button", { name: "Install on a board" }).click();
    await page.getByRole("radio", { name: /Yellow/ }).check();
    expect(await page.locator("#install-unable").innerText()).toMatch(
      /no Web Serial.*Chrome, Edge[^]*espruino-arcade flash --board cyd/,
    );
  });
});

describe("the guided check", () => {
  async function check(title, panel) {
    const hardware = own(panel);
    const { display, globals } = wireCircuit(hardware, Date.now, () => {}, 1);
    const board = new FakeBoard({ id: hardware.chip, hardware: globals });
    const installer = await openInstaller(site, title, board);
    const { page, click } = installer;
    const look = lookAt(screenOf(hardware), () => display.picture());
    const downloads = [];
    page.on("download", (file) => downloads.push(file));
    await click("Check the screen");
    for (let question; question !== "right";) {
      const asked = await page.locator("#install-question:visible legend").textContent();
      question = Object.keys(QUESTIONS).find((key) => QUESTIONS[key].text === asked);
      await click(QUESTIONS[question].answers[await look(question)]);
    }
    return { ...installer, board, hardware, downloads };
  }

  it.each([
    [/Yellow/, { extends: "cyd", display: "st7789", rotate: 180, bgr: true, invert: true }],
    [/ESP32.*ILI9341/, { extends: "esp32-ili9341", mirror: true, bgr: false }],
    [PICO, { extends: "pico-ssd1306", display: "sh1106", rotate: 180, address: "0x3D" }],
  ])("installs games that suit the panel of %s, now and the next time", async (title, panel) => {
    const { board, hardware, outcome, press } = await check(title, panel);
    expect(await outcome()).toMatch(INSTALLED);
    const installed = new Map(board.files);
    expect(await press("Install")).toMatch(INSTALLED);
    expect(board.files).toEqual(installed);

    const pictureOf = (files) => {
      const simulated = new Board(hardware, nodeRealm, 1);
      for (const [name, data] of files) simulated.storage.files.set(name, Buffer.from(data));
      simulated.boot();
      return simulated.picture();
    };
    expect(new Set(pictureOf(installed).rgb).size).toBeGreaterThan(1);
    expect(pictureOf(installed)).toEqual(pictureOf(Object.entries(byName((await build(hardware)).files))));
  });

  it("gives a profile and the command for a screen of another shape", async () => {
    const panel = { extends: "pico-ssd1306", rotate: 90 };
    const { downloads, outcome, board } = await check(PICO, panel);
    expect(await outcome()).toMatch(/flash --board my-panel.json/);
    await eventually(() => downloads.length).toBe(1);
    expect(JSON.parse(readFileSync(await downloads[0].path()))).toMatchObject(panel);
    expect(board.changes).toEqual([]);
  });
});
