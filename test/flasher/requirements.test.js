import { expect, test } from "vitest";
import {
  checkFirmwareForGames,
  checkFirmwareForSaves,
  checkRam,
} from "../../toolchain/flasher/requirements.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { FakeBoard } from "./fake-board.js";
import { fakeImage, flash } from "./fake-build.js";

test.for(STOCK_PROFILES)("$name passes the RAM check while a program fills the RAM", async (profile) => {
  const board = new FakeBoard({ id: profile.chip });
  await checkRam(board.connect(), fakeImage(profile.name), "");
  expect([board.changes, board.isRunning]).toEqual([[], true]);
});

test.for([
  [true, 3650],
  [false, 3630],
])("an ESP32 (running: %s) needs a total of %i blocks, to the block", async ([isRunning, total]) => {
  const boardOf = (totalBlocks) => Object.assign(new FakeBoard({ id: "ESP32", totalBlocks }), { isRunning });
  await checkRam(boardOf(total).connect(), fakeImage("cyd"));
  const board = boardOf(total - 1);
  await expect(checkRam(board.connect(), fakeImage("cyd"))).rejects.toThrow(
    "has 3,599 blocks of RAM free for a program, and cyd needs 3,600.",
  );
  expect([board.changes, board.isRunning]).toEqual([[], isRunning]);
});

test.for([
  ["PICO_R1_3", 25],
  ["PIXLJS", 25],
  ["BANGLEJS2", 25],
  ["ESP32", 27],
])("%s needs 2v%i for the games, and 2v19 for its saves", ([id, oldest]) => {
  const at = (minor) => new FakeBoard({ id, version: `2v${minor}` }).connect();
  checkFirmwareForGames(at(oldest));
  expect(() => checkFirmwareForGames(at(oldest - 1))).toThrow(`needs 2v${oldest} or later`);
  checkFirmwareForSaves(at(19));
  expect(() => checkFirmwareForSaves(at(18))).toThrow("needs 2v19 or later");
});

test("an image is refused by a chip that it was not built for", async () => {
  const flashing = flash(new FakeBoard({ id: "PIXLJS" }), fakeImage("cyd"));
  await expect(flashing).rejects.toThrow("the profile cyd is for ESP32");
});
