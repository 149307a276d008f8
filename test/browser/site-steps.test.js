// What the installer says and offers around the install itself.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { FakeBoard } from "../flasher/fake-board.js";
import { byName, expectFlashed, flash, installedOn } from "../flasher/fake-build.js";
import { counter, writeGame } from "../own/games.js";
import { build } from "../support/builds.js";
import { RED_PICTURE } from "../support/session.js";
import { hostSite, SITE_BOARDS } from "./site.js";
import { openInstaller } from "./stand-ins.js";

const site = hostSite("--board", SITE_BOARDS);
const PICO = /Pico.*SSD1306/;
const INSTALLED = /^The games are installed, verified and started/;

it.each([
  [/Yellow/, [true, true, true, true]],
  [/ESP32.*ILI9341/, [true, false, true, true]],
  [PICO, [true, false, false, false]],
])("an empty port list gets the causes that are known for %s", async (title, expected) => {
  const { press, desk } = await openInstaller(site, title, new FakeBoard());
  desk.refusals.choose = "NotFoundError";
  const said = await press("Install");
  expect(said).toMatch(/^No port was chosen/);
  expect(
    ["only power", "USB-C at both ends", "CH340", "brltty"].map((cause) => said.includes(cause)),
  ).toEqual(expected);
});

it("Pixl.js's steps agree on the adapter in a browser with no Web Bluetooth, and on none in one that has it", async () => {
  const stepsIn = async (script) =>
    (await openInstaller(site, /Pixl/, new FakeBoard(), { script })).dialog.innerText();
  const without = await stepsIn(() => Object.defineProperty(navigator, "bluetooth", { value: undefined }));
  expect(without).toMatch(/TX\s+D0[^]*no Web Bluetooth, so it needs the adapter/);
  expect(without).not.toMatch(/nothing to wire|Bring it close/);
  const usual = await stepsIn();
  expect(usual).toMatch(/nothing to wire[^]*Bring it close/);
  expect(usual).not.toMatch(/adapter/);
});

it("on a phone the wiring is text of full size, within the window", async () => {
  const { dialog } = await openInstaller(site, PICO, new FakeBoard(), {
    viewport: { width: 360, height: 640 },
  });
  const row = dialog.getByRole("row", { name: "SDA B4" });
  await row.scrollIntoViewIfNeeded();
  const { x, width, height } = await row.boundingBox();
  expect([x > 0, x + width < 360, height >= 18]).toEqual([true, true, true]);
  expect(await dialog.locator("#install-wiring img").isVisible()).toBe(false);
});

it("gives doctor's report, and changes nothing", async () => {
  const board = new FakeBoard();
  await flash(board, await build("pico-ssd1306"));
  board.changes = [];
  const { press, dialog } = await openInstaller(site, PICO, board);
  expect(await press("Get a report")).toMatch(/^The report is ready/);
  expect(await dialog.locator("#install-diagnosis pre").innerText()).toMatch(
    /as pico-ssd1306[^]*Games: +classic, silver/,
  );
  expect(board.changes).toEqual([]);
});

it("the picture that was given to one board is installed on another", async () => {
  const board = new FakeBoard();
  const { page, click, press, dialog } = await openInstaller(site, PICO, board);
  await click("Close");
  await page
    .locator("#picture")
    .setInputFiles({ name: "red.svg", mimeType: "image/svg+xml", buffer: Buffer.from(RED_PICTURE) });
  await page.getByText("red.svg is on the board").waitFor();
  await page.locator("#install").click();
  await dialog.getByLabel("my own picture").waitFor();
  expect(await press("Install")).toMatch(INSTALLED);
  const [mine, stock] = [installedOn(board), byName((await build("pico-ssd1306")).files)].map(
    (files) => files["arcade.picture"],
  );
  expect([mine.length, mine.subarray(0, 8)]).toEqual([stock.length, stock.subarray(0, 8)]);
  expect(mine).not.toEqual(stock);
});

describe("an author's site", () => {
  const folder = mkdtempSync(join(tmpdir(), "arcade-author-"));
  const games = writeGame("clicker", { "index.ts": counter("") }, folder);
  const own = hostSite("--board", "pico-ssd1306", "--games", games);
  afterAll(() => rmSync(folder, { recursive: true }));

  it("adds their game to those on the board", async () => {
    const board = new FakeBoard();
    await flash(board, await build("pico-ssd1306", { games: "classic,link" }));
    const { press, asked } = await openInstaller(own, PICO, board);
    expect(await press("Install")).toMatch(INSTALLED);
    expect(asked).toEqual([
      expect.stringContaining("It gets Clicker, and keeps Classic and Link. All saves stay"),
    ]);
    expectFlashed(board, await build("pico-ssd1306", { games: `classic,link,${games}` }), []);
  });

  it("says which game must go before it changes anything", async () => {
    const board = new FakeBoard();
    await flash(board, await build("pico-ili9341", { games: "link" }));
    board.changes = [];
    const { click, question, press } = await openInstaller(own, PICO, board);
    await click("Install");
    expect(await question()).toContain("This takes off Link (made for another screen");
    expect(await press("Cancel")).toMatch(/^Stopped/);
    expect(board.changes).toEqual([]);
  });
});
