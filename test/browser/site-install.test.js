import { describe, expect, it, onTestFinished } from "vitest";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { FakeBoard } from "../flasher/fake-board.js";
import {
  canStart,
  expectFlashed,
  RELEASED_BACKUP,
  RELEASED_SAVES,
  releasedBoard,
  releasedLog,
  save,
  savesAtBoot,
} from "../flasher/fake-build.js";
import { build } from "../support/builds.js";
import { chooseRow, download, expectText, tick, visit } from "./browser.js";
import { hostSite, SITE_BOARDS } from "./site.js";
import { openInstaller } from "./stand-ins.js";

const site = hostSite("--board", SITE_BOARDS);
const PICO = /Pico.*SSD1306/;
const INSTALLED = /^The games are installed, verified and started/;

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
    const board = new FakeBoard({ id, files: { "arcade.saves": releasedLog() } });
    const { click, question, outcome, desk } = await openInstaller(site, title, board);
    await click("Install");
    expect(await question()).toMatch(/^Found .* with Espruino 2v29\. It gets Classic.* All saves stay\.$/);
    expect(board.changes).toEqual([]);
    expect(await outcome()).toMatch(INSTALLED);
    expectFlashed(board, await build(name), RELEASED_SAVES);
    expect([board.started.length, desk.steps]).toEqual([1, ["choose", step]]);
  },
);

it("works from the keyboard alone, asks before it replaces a program, and gives the keys back to the game", async () => {
  const board = new FakeBoard({ files: { ".bootcde": "blink()" } });
  const { page, outcome } = await onPico(board);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  async function tabTo(words) {
    for (let tabs = 0; tabs < 30 && (await focused()) !== words; tabs++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  for (const [answer, said] of [
    ["Cancel", /^Stopped/],
    ["Replace that program", INSTALLED],
  ]) {
    expect(board.changes).toEqual([]);
    await tabTo("Install");
    await page.getByText("It gets Classic").waitFor();
    await tabTo("Go ahead");
    await page.getByText("The board starts another program").waitFor();
    await page.keyboard.press("Escape");
    await tabTo(answer);
    expect(await outcome()).toMatch(said);
  }
  await page.keyboard.press("Escape");
  await page.locator("#handheld:focus").waitFor();
  await chooseRow(page, "Classic");
  await page.keyboard.press("Space", { delay: 60 });
  await expectText(page, "Resume");
});

it("switches an ESP32's Bluetooth off and says how to undo that, unless the radios are to be left", async () => {
  const board = new FakeBoard({ id: "ESP32" });
  const { dialog, press, asked } = await openInstaller(site, /Yellow/, board);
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
  expect(asked.map((plan) => plan.includes("Bluetooth is switched off"))).toEqual([false, true]);
});

describe("says what went wrong, and what to do, with", () => {
  it.each([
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
    [
      "Storage that fills up",
      "write",
      (board, name) => name === "arcade.picture" && (board.cannotCompact = board.storage.erase(name)),
      /Storage is too full/,
    ],
    [
      "a board that goes quiet",
      "write",
      (board, name) => (board.isOn = name !== "page"),
      /stopped answering/,
    ],
    [
      "a CRC mismatch",
      "write",
      (_, name, chunk) => name === "page" && chunk.includes("arcade.app.js") && (chunk[99] ^= 1),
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
    const board = new FakeBoard({ id, files: { "arcade.saves": releasedLog() } });
    const { press, desk, page } = await openInstaller(site, title, board);
    board.unplugAt(() => board.files.has("arcade.log"));
    expectFailure(await press("Install"), /was lost.*press Install again/);
    expect(canStart(board)).toBe(false);
    desk.plugIn(board);
    expect(await press("Install")).toMatch(INSTALLED);
    expect(savesAtBoot(board)).toEqual(RELEASED_SAVES);
    expect(await page.locator("#install-rescue").isVisible()).toBe(false);
  });

  it("a power cut that wipes a Pixl.js, whose saves the next install puts back, even after a reload", async () => {
    const board = releasedBoard("pixljs");
    const { press, desk, page, dialog } = await openInstaller(site, /Pixl/, board);
    board.once("compact", () => board.losePowerAt(board.steps, "inside"));
    expectFailure(await press("Install"), /was lost/);
    const copy = await download(page, /^Download arcade-.*-pixljs.json/);
    expect(decodeBackup(String(copy), "it")).toEqual(RELEASED_SAVES);
    board.powerOn();
    desk.plugIn(board);
    await page.reload();
    await page.getByRole("button", { name: /^Install/ }).click();
    await dialog.getByRole("radio", { name: /Pixl/ }).check();
    expect(await press("Install")).toMatch(/saves are put back/);
    expect(await download(page, "Back up saves")).toEqual(copy);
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

it("installs the ticked games, refuses too many, and says which it takes off", async () => {
  const board = releasedBoard("pixljs");
  const { press, dialog, asked, desk } = await openInstaller(site, /Pixl/, board);
  await tick(dialog, ["Classic", "Silver", "Modern", "Numbers", "Picture", "Link"]);
  expect(await press("Install")).toMatch(/KB of [\d.]+ KB, which is too much. Untick a game/);
  expect(desk.steps).toEqual([]);
  await tick(dialog, ["Classic"]);
  expect(await press("Install")).toMatch(INSTALLED);
  await tick(dialog, ["Numbers", "Picture"]);
  expect(await press("Install")).toMatch(INSTALLED);
  expect(asked[0]).toContain("takes off the earlier release");
  expect(asked[1]).toContain("It gets Numbers and Picture. This takes off Classic (not ticked)");
  expectFlashed(board, await build("pixljs", { games: "slide" }), RELEASED_SAVES);
});

it("restores a backup of version 1, and asks before it leaves out what a Pixl.js has no room for", async () => {
  const board = new FakeBoard({ id: "PIXLJS" });
  const { press, click, page } = await openInstaller(site, /Pixl/, board);
  const give = (text) =>
    page
      .locator("#install-backup-file")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await give(RELEASED_BACKUP);
  expect(await press("Replace them")).toMatch(/saves are on the board\./);
  expect(savesAtBoot(board)).toEqual(RELEASED_SAVES);
  await give(encodeBackup([save("silver"), save("link", 5000)]));
  await click("Replace them");
  expect(await press("Leave out the saves of link")).toMatch(/except those that did not fit/);
  expect(savesAtBoot(board)).toEqual([save("silver")]);
});
