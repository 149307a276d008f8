import { expect, test } from "vitest";
import { STOCK_PROFILES } from "../../toolchain/compiler/read/stock-profiles.ts";
import { examine } from "../../toolchain/flasher/doctor.ts";
import { build } from "../support/builds.js";
import { FakeBoard } from "./fake-board.js";
import { installFiles } from "./fake-build.js";

async function playingBoard(name) {
  const { files, profile } = await build(name, { start: "classic" });
  const sent = [];
  const hardware = { [profile.bus]: { write: (...parts) => sent.push(parts) }, [profile.pins.dc]: "DC" };
  const board = new FakeBoard({ id: profile.chip, hardware });
  await installFiles(board.connect(), files, { board: name });
  board.globals.arcadeError = "";
  return Object.assign(board, { changes: [], wifiMode: "NULL", sent });
}

const reportOn = (board) => examine(board.connect(), STOCK_PROFILES, "1.2.3");

test("a sound board gets a whole report, and is neither changed nor stopped", async () => {
  const board = await playingBoard("esp32-ili9341");
  const report = await reportOn(board);
  for (const line of [
    /Board: +ESP32, as esp32-ili9341/,
    /Espruino: +2v29/,
    /RAM: +3,620 of 3,650 blocks free/,
    /Storage: +[\d,]+ bytes free/,
    /Files: +all \d+ are whole/,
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
  const board = await playingBoard("pico-ili9341");
  board.files.get("arcade.link")[500] ^= 1;
  board.globals.arcadeError = "TypeError: no\x1b[2J good";
  const report = await reportOn(board);
  expect(report).toMatch(/Files: +damaged.*: arcade\.link\n/);
  expect(report).toMatch(/Last fault: +TypeError: no \[2J good\n/);
  expect(report).toMatch(/Full screen: +\d+ ms \(our model: \d+\)/);
  expect(report).toMatch(/What to do:\n- Install the games again.*\n- Send this report.*$/);
});

test("a new ESP32 with old firmware is told all that it needs", async () => {
  const board = Object.assign(new FakeBoard({ id: "ESP32", version: "2v21" }), { bluetoothBlocks: 1500 });
  const report = await reportOn(board);
  expect(report).toMatch(/Radios: +access point ON, Telnet not closed, Bluetooth ON/);
  expect(report).toMatch(/needs 2v27 or later[^]*3,600 free blocks[^]*Install the games\.[^]*Anyone nearby/);
  expect(board.changes).toEqual([]);
});
