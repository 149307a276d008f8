import { expect, test } from "vitest";
import { INTERFACE_VERSION } from "../../toolchain/compiler/interface.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { examine } from "../../toolchain/flasher/doctor.ts";
import { build } from "../support/builds.js";
import { savesOf } from "../support/saves.js";
import { FakeBoard } from "./fake-board.js";
import { flash, hostOf, releasedBoard } from "./fake-build.js";

async function playingBoard(name, saves = {}, files = {}) {
  const image = await build(name);
  const { profile } = image;
  const sent = [];
  const hardware = { [profile.bus]: { write: (...parts) => sent.push(parts) }, [profile.pins.dc]: "DC" };
  const board = new FakeBoard({ id: profile.chip, hardware, files });
  hostOf(board).copy.keep(savesOf(saves));
  await flash(board, image);
  board.globals.arcadeError = "";
  return Object.assign(board, { changes: [], wifiMode: "NULL", sent });
}

const reportOn = (board) => examine(board.connect(), STOCK_PROFILES, "1.2.3", INTERFACE_VERSION);

test("a sound board gets a whole report, and is neither changed nor stopped", async () => {
  const board = await playingBoard("esp32-ili9341");
  const report = await reportOn(board);
  for (const line of [
    /Board: +ESP32, as esp32-ili9341/,
    /Espruino: +2v29/,
    /RAM: +3,620 of 3,650 blocks free/,
    /Storage: +[\d,]+ bytes free/,
    /Files: +all \d+ are whole/,
    /Games: +classic, silver, modern, numbers, picture, link\n/,
    /Saves: +0 record\(s\) in 20 of 8,192 bytes, on pages of their own/,
    /Radios: +access point off, Telnet closed, Bluetooth off for good/,
    /Last fault: +none/,
    /500 loops: +\d+ ms \(we have no model\)/,
    /Full screen: +\d+ ms/,
    /Nothing is wrong\.$/,
  ])
    expect(report).toMatch(line);
  expect([board.changes, board.globals.arcadeError]).toEqual([[], ""]);
  const [command, [{ data, count }]] = board.sent;
  expect([command, data.byteLength * count]).toEqual([[0, "DC"], 320 * 240 * 2]);
});

test("a damaged file and a fault are named, with what to do, beside the model's times", async () => {
  const board = await playingBoard("pico-ili9341", { lastFault: "TypeError: no good" });
  board.page.memory[board.page.memory.indexOf("arcade.game.link") + 500] ^= 1;
  const report = await reportOn(board);
  expect(report).toMatch(/Files: +damaged.*: arcade\.game\.link\n/);
  expect(report).toMatch(/Last fault: +TypeError: no good\n/);
  expect(report).toMatch(/Full screen: +\d+ ms \(our model: \d+\)/);
  expect(report).toMatch(/What to do:\n- Install the games again.*\n- Send this report.*$/);
});

test("games for another screen or version are named, and so are saves that have left their pages", async () => {
  const board = await playingBoard("esp32-ili9341", {}, { "notes.txt": "notes" });
  const forAnother = (await build("pico-ssd1306")).files.find(({ name }) => name === "arcade.game.link");
  board.put(forAnother.name, forAnother.data);
  board.put("arcade.game.snake", "//9,Snake,snake,99\n");
  board.storage.erase("notes.txt");
  board.globals.arcadeError = "no\x1b[2J good";
  const report = await reportOn(board);
  expect(report).toMatch(/picture, link \(made for another screen\), snake \(made for another version\)/);
  expect(report).toMatch(/next compaction would move them[^]*Last fault: +no \[2J good/);
  board.storage.compact();
  expect(await reportOn(board)).toMatch(/not on pages of its own[^]*Install the games again/);
});

test("a board with release 1 is told to install again", async () => {
  expect(await reportOn(releasedBoard("pixljs"))).toMatch(
    /earlier release: .*arcade\.tetris[^]*1 record[^]*Install the games again/,
  );
});

test("a new ESP32 with old firmware is told all that it needs", async () => {
  const board = Object.assign(new FakeBoard({ id: "ESP32", version: "2v21" }), { bluetoothBlocks: 1500 });
  const report = await reportOn(board);
  expect(report).toMatch(/Radios: +access point ON, Telnet not closed, Bluetooth ON/);
  expect(report).toMatch(/needs 2v27 or later[^]*3,600 free blocks[^]*Install the games\.[^]*Anyone nearby/);
  expect(board.changes).toEqual([]);
});
