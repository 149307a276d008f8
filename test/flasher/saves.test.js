import { describe, expect, test } from "vitest";
import { boardSaves } from "../../toolchain/flasher/saves.ts";
import { storedSize } from "../../toolchain/formats/image.ts";
import { encodeLog } from "../../toolchain/formats/save-log.ts";
import { encodeSpare } from "../support/spare.js";
import { cutAtEveryLine, FakeBoard, savesAtBoot } from "./fake-board.js";

const LOG_BYTES = 3072;
const records = (word, length = 600) =>
  [1, 2].map((slot) => ({ slot, version: 1, payload: Buffer.alloc(length, word) }));
const [OLD, NEW] = [records("old"), records("new")];
const restore = (board, saves = NEW) => boardSaves(board).replace(saves);

describe.concurrent("restoring to a board", () => {
  test.for([
    ["a whole log", { "arcade.saves": encodeLog(OLD, LOG_BYTES) }],
    [
      "a torn log and a whole spare",
      { "arcade.saves": Buffer.alloc(LOG_BYTES, 0xff), "arcade.spare": encodeSpare(OLD) },
    ],
    [
      "a whole log and a torn spare",
      { "arcade.saves": encodeLog(OLD, LOG_BYTES), "arcade.spare": encodeSpare(NEW).fill(0xff, 40) },
    ],
  ])("with %s leaves the old saves or the new, wherever the cable is pulled", async ([, files]) => {
    await cutAtEveryLine(
      () => new FakeBoard({ files, totalBytes: 4500 }),
      restore,
      async (board, outcome) => {
        expect(outcome).toMatch(/was lost/);
        expect([OLD, NEW]).toContainEqual(savesAtBoot(board));
        await restore(board.connect());
        expect(Object.fromEntries(board.files)).toEqual({ "arcade.saves": encodeLog(NEW, LOG_BYTES) });
      },
    );
  });

  test("stops the game while it writes, and starts it again", async () => {
    const board = new FakeBoard({ files: { "arcade.saves": encodeLog(OLD, LOG_BYTES) } });
    await restore(board.connect());
    expect(board.changes.filter(({ whileRunning }) => whileRunning)).toEqual([]);
    expect(board.started).toEqual([".bootcde"]);
  });

  test("gives a board that was never flashed its chip's size of log", async () => {
    const board = new FakeBoard({ id: "ESP32" });
    await restore(board.connect());
    expect(board.files.get("arcade.saves")).toEqual(encodeLog(NEW, 8160));
  });

  test.for([
    ["saves too large for its log", records("new", 2000), 49152, /take 4020 bytes.*holds 3072/],
    ["a Storage with no room for the spare", NEW, storedSize(LOG_BYTES) + 100, /Storage is too full/],
  ])("refuses %s before it touches anything", async ([, saves, totalBytes, message]) => {
    const board = new FakeBoard({ totalBytes, files: { "arcade.saves": encodeLog(OLD, LOG_BYTES) } });
    await expect(restore(board.connect(), saves)).rejects.toThrow(message);
    expect([board.changes, board.isRunning]).toEqual([[], true]);
  });
});

test("saves that change while they are read are not taken for a backup", async () => {
  const board = new FakeBoard({ files: { "arcade.saves": encodeLog(OLD, LOG_BYTES) } });
  board.on(
    "line",
    (line) => line.includes(",768,") && board.files.set("arcade.saves", encodeLog(NEW, LOG_BYTES)),
  );
  await expect(boardSaves(board.connect()).read()).rejects.toThrow(/changed or was garbled/);
});
