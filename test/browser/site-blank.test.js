import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { FakeBoard } from "../flasher/fake-board.js";
import { espFiles, FakeBootloader, releaseZip, tgzOf } from "../flasher/fake-bootloader.js";
import { RELEASED_SAVES, releasedLog, savesAtBoot } from "../flasher/fake-build.js";
import { command, scratchFolder } from "../support/command.js";
import { hostSite } from "./site.js";
import { openInstaller } from "./stand-ins.js";

const site = hostSite("--board", "cyd,esp32s3-st7789");

const INSTALLED = /^The games are installed/;
const ERASE = "Erase the board and install";

async function give({ page, outcome }, name, buffer) {
  await page.locator("#espruino-files").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
  return outcome();
}

/** Once it has all three files, the chip starts as a board with Espruino. */
function blankChip(desk, board = new FakeBoard({ id: "ESP32" })) {
  const chip = new FakeBootloader();
  desk.onReset = () => desk.plugIn(chip.written.size === 3 ? board : chip);
  return chip;
}

it("a new ESP32 is told beforehand of one download, and gets Espruino and the games from one press", async () => {
  const installer = await openInstaller(site, /Yellow/, new FakeBootloader());
  const { dialog, desk, click, press, question } = installer;
  const chip = blankChip(desk);
  desk.plugIn(chip);
  expect(await dialog.locator("#espruino").innerText()).toMatch(
    /needs Espruino once[^]*Download espruino_2v29.zip/,
  );
  expect(await dialog.getByRole("link", { name: "browser flasher" }).getAttribute("href")).toBe(
    "https://www.espruino.com/Espressif+Flash",
  );
  expect(await press("Install")).toMatch(/No Espruino answered.*Give this page espruino_2v29.zip/);
  expect(await give(installer, "s3.tgz", tgzOf(9))).toMatch(/s3.tgz has no Espruino for the ESP32\./);
  expect(await give(installer, "espruino_2v29.zip", releaseZip())).toMatch(/has Espruino for the ESP32/);

  desk.steps.length = 0;
  await click("Install");
  expect(await question()).toMatch(/erases all that is on the board/);
  expect(chip.erased).toBe(false);
  expect(await press(ERASE)).toMatch(INSTALLED);
  expect(desk.steps.filter((step) => step === "choose")).toHaveLength(1);
  const addresses = [0x1000, 0x8000, 0x10000];
  expect([chip.erased, chip.written]).toEqual([
    true,
    new Map(Object.values(espFiles(0)).map((data, at) => [addresses[at], data])),
  ]);
});

it("an ESP32 whose Espruino is too old gets a new one, and keeps its saves", async () => {
  const old = new FakeBoard({ id: "ESP32", version: "2v21", files: { "arcade.saves": releasedLog() } });
  const installer = await openInstaller(site, /Yellow/, old);
  const board = new FakeBoard({ id: "ESP32" });
  board.globals.process.env.SERIAL = old.globals.process.env.SERIAL;
  blankChip(installer.desk, board);
  await give(installer, "esp32.tgz", tgzOf(0));
  await installer.click("Install");
  expect(await installer.question()).toMatch(/has Espruino 2v21, which is too old/);
  expect(await installer.press(ERASE)).toMatch(INSTALLED);
  expect(savesAtBoot(board)).toEqual(RELEASED_SAVES);
});

it.each([
  [
    "another chip than the chosen one is not erased",
    /ESP32-S3/,
    false,
    /has an ESP32, and the files are for the ESP32-S3. Nothing was erased/,
  ],
  ["a file that arrives damaged is reported", /Yellow/, true, /Writing Espruino failed \(MD5.*try again/],
])("%s", async (_, title, isErased, said) => {
  const chip = new FakeBootloader().on("written", (data) => (data[99] ^= 1));
  const installer = await openInstaller(site, title, chip);
  await give(installer, "espruino_2v29.zip", releaseZip());
  await installer.click("Install");
  await installer.question();
  expect(await installer.press(ERASE)).toMatch(said);
  expect(chip.erased).toBe(isErased);
});

describe("site --firmware", () => {
  const folder = mkdtempSync(join(tmpdir(), "arcade-download-"));
  writeFileSync(join(folder, "espruino_2v29.zip"), releaseZip());
  const own = hostSite("--board", "cyd", "--firmware", join(folder, "espruino_2v29.zip"));
  afterAll(() => rmSync(folder, { recursive: true }));

  it("needs no file from the visitor, and gives the licence", async () => {
    const { dialog, desk, click, question, press } = await openInstaller(own, /Yellow/, new FakeBootloader());
    desk.plugIn(blankChip(desk));
    expect(await dialog.locator("#espruino").innerText()).toMatch(/you need no file/);
    const notice = await dialog.getByRole("link", { name: "its own licence" }).getAttribute("href");
    expect(readFileSync(join(own.folder, notice), "utf8")).toMatch(
      /Mozilla Public License[^]*The release's own notices/,
    );
    await click("Install");
    await question();
    expect(await press(ERASE)).toMatch(INSTALLED);
  });

  it.each([
    ["cyd", "notes.txt", "words", /notes.txt is no .zip or .tgz/],
    ["cyd", "s3.tgz", tgzOf(9), /s3.tgz has no Espruino for the ESP32\./],
    ["pixljs", "all.zip", releaseZip(), /None of these boards needs Espruino/],
  ])("for %s refuses %s before it writes anything", async (board, name, content, cause) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, name), content);
    const ended = await command(["site", "--out", "public", "--board", board, "--firmware", name], { cwd });
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
    expect(readdirSync(cwd)).toEqual([name]);
  });
});
