// The running program points into its files, so a roll-over's compaction must find nothing of ours to move.
import { describe, expect, test } from "vitest";
import { boardSaves } from "../../toolchain/flasher/saves.ts";
import { totalSize } from "../../toolchain/formats/image.ts";
import { encodeLog } from "../../toolchain/formats/save-log.ts";
import { encodeSpare } from "../support/spare.js";
import { byName, canStart, cutAtEveryLine, FakeBoard, savesAtBoot } from "./fake-board.js";
import { fakeBuild, installFiles } from "./fake-build.js";

const record = (slot, word) => ({ slot, version: 1, payload: Buffer.alloc(400, word) });
const SAVES = [record(4, "best"), record(5, "game")];
const LOG = encodeLog([record(4, "old"), record(5, "old"), record(5, "older"), ...SAVES], 3072);
const TORN_LOG = Buffer.alloc(3072, 0xff);
const ROOM_FOR_SPARE = totalSize([{ data: encodeSpare(SAVES) }]);

const flash = (connection, files = fakeBuild("new")) => installFiles(connection, files);

/** The saves lie before the code, and Storage has only the room that a roll-over needs. */
function tightBoard(saves = { "arcade.saves": LOG }, mark = "old") {
  const files = { ...saves, ...byName(fakeBuild(mark)), ...saves };
  return new FakeBoard({ files, totalBytes: totalSize(fakeBuild(mark)) + ROOM_FOR_SPARE });
}

function expectSettled(board) {
  expect(board.movedByRollOver).toEqual([]);
  expect([...board.files.keys()].at(-1)).toBe("arcade.saves");
  expect(savesAtBoot(board)).toEqual(SAVES);
}

describe.concurrent("after a flash, a roll-over moves only the saves", () => {
  test.for([
    ["a log before the code", { "arcade.saves": LOG }],
    ["a torn log and a whole spare", { "arcade.spare": encodeSpare(SAVES), "arcade.saves": TORN_LOG }],
    [
      "a whole log and a torn spare",
      { "arcade.saves": LOG, "arcade.spare": encodeSpare(SAVES).fill(0xff, 40) },
    ],
  ])("from %s, wherever the cable is pulled", async ([, saves]) => {
    await cutAtEveryLine(
      () => tightBoard(saves),
      flash,
      async (board, outcome) => {
        expect(outcome).toMatch(/was lost/);
        expect(savesAtBoot(board)).toEqual(SAVES);
        if (board.changes.length && canStart(board)) expectSettled(board);
        await flash(board.connect());
        expectSettled(board);
        expect(board.changes.filter(({ whileRunning }) => whileRunning)).toEqual([]);
      },
    );
  });

  test("on an empty board", async () => {
    const board = new FakeBoard();
    await flash(board.connect());
    expect([board.movedByRollOver, savesAtBoot(board)]).toEqual([[], []]);
  });

  test("when the build is the same, but the log lies before it", async () => {
    const board = tightBoard(undefined, "new");
    expect(board.movedByRollOver).toContain("arcade.app.js");
    await flash(board.connect());
    expectSettled(board);
  });

  test("when the build is the same, but another file before it was erased", async () => {
    const board = new FakeBoard({ files: { "notes.txt": "notes", "arcade.saves": LOG } });
    await flash(board.connect());
    board.files.delete("notes.txt");
    expect(board.movedByRollOver).toContain("arcade.app.js");
    expect(await flash(board.connect())).toEqual([]);
    expectSettled(board);
  });

  test.for(["arcade.picture", "arcade.tetris"])("when only %s changes", async (name) => {
    const board = new FakeBoard({ files: { "arcade.saves": LOG } });
    await flash(board.connect());
    const changed = { name, data: Buffer.from("changed") };
    await flash(
      board.connect(),
      fakeBuild("new").map((file) => (file.name === name ? changed : file)),
    );
    expectSettled(board);
    expect(board.files.get(name)).toEqual(changed.data);
  });

  test("when only the record of the profile changes", async () => {
    const board = new FakeBoard({ files: { "arcade.saves": LOG } });
    await flash(board.connect());
    await installFiles(board.connect(), fakeBuild("new"), { board: "pico-ili9341" });
    expectSettled(board);
    expect(String(board.files.get("arcade.board"))).toBe("pico-ili9341");
  });
});

describe.concurrent("moving the log", () => {
  test.for([
    ["damaged", Buffer.from(LOG).fill(0, 20, 24)],
    ["newer", Buffer.from(LOG).fill(9, 3, 4)],
  ])("keeps a %s one byte for byte", async ([, log]) => {
    const board = new FakeBoard({ files: { "arcade.saves": log } });
    await flash(board.connect());
    expect(board.files.get("arcade.saves")).toEqual(log);
  });

  test("drops a log that an earlier release marked as unfinished", async () => {
    const board = new FakeBoard({ files: { "arcade.saves.part": "1", "arcade.saves": TORN_LOG } });
    await flash(board.connect());
    expect(Object.fromEntries(board.files)).toEqual(byName(fakeBuild("new")));
  });

  test("is refused before anything changes, if the spare would not fit", async () => {
    const board = tightBoard();
    board.totalBytes -= 4;
    await expect(flash(board.connect())).rejects.toThrow(/Storage is too full/);
    expect([board.changes, board.isRunning]).toEqual([[], true]);
  });

  test("fails, and starts nothing, if the board will not compact", async () => {
    const board = Object.assign(new FakeBoard({ files: { "arcade.saves": LOG } }), { cannotCompact: true });
    await expect(flash(board.connect())).rejects.toThrow(/could not compact/);
    expect([canStart(board), savesAtBoot(board)]).toEqual([false, SAVES]);
  });

  test("on a Bangle.js puts it last, and does not compact the other apps", async () => {
    const board = new FakeBoard({ id: "BANGLEJS2", files: { "arcade.saves": LOG } });
    await flash(board.connect(), fakeBuild("new", { bangle: true }));
    expect([...board.files].at(-1)).toEqual(["arcade.saves", LOG]);
    expect(board.changes.filter(({ compacted }) => compacted)).toEqual([]);
  });

  test("is done by restore too", async () => {
    const board = new FakeBoard({ files: { "arcade.saves": LOG, "arcade.app.js": "code" } });
    await boardSaves(board.connect()).replace(SAVES);
    expectSettled(board);
  });
});
