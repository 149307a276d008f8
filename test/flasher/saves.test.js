import { describe, expect, test } from "vitest";
import { boardSaves } from "../../toolchain/flasher/saves.ts";
import { generationOf } from "../../toolchain/formats/saves/half.ts";
import { cutAtEveryStep } from "./cuts.js";
import { FakeBoard } from "./fake-board.js";
import {
  expectAligned,
  expectFlashed,
  expectUntouched,
  fakeImage,
  flash,
  flashedBoard,
  hostOf,
  KINDS,
  releasedBoard,
  save,
  savesAtBoot,
} from "./fake-build.js";

const [OLD, NEW] = ["old", "new"].map((word) => [save("classic", 600, word), save("link", 600, word)]);
const placeOf = (board) => boardSaves(board.connect(), hostOf(board).copy);

async function restore(board, saves = NEW) {
  const place = placeOf(board);
  await place.replace(saves, (await place.survey()).chip);
}

describe.each(KINDS)("a restore on %s", (name) => {
  const image = fakeImage(name);

  test("leaves the old saves or the new, wherever the power is cut", async () => {
    const before = await flashedBoard(image, NEW);
    // Both halves have been used, so the one that is erased has an older header in it.
    await restore(before, OLD);
    await cutAtEveryStep(
      () => new FakeBoard({ like: before }),
      restore,
      async (board, outcome) => {
        expect(outcome).toMatch(/was lost/);
        expect([OLD, NEW]).toContainEqual(savesAtBoot(board));
        await restore(board);
        await flash(board, image);
        expectFlashed(board, image, NEW);
      },
    );
  });

  test("stops the game while it writes, compacts nothing, and starts it again", async () => {
    const board = await flashedBoard(image, OLD);
    await restore(board);
    expect(board.changes.filter(({ whileRunning, compacted }) => whileRunning || compacted)).toEqual([]);
    expect(board.started).toEqual([".bootcde"]);
  });

  test("serves a board that was never flashed, whose first flash keeps them", async () => {
    const board = new FakeBoard({ id: image.profile.chip });
    await restore(board);
    await flash(board, image);
    expectFlashed(board, image, NEW);
  });

  test("is refused by release 1, which could not read it", async () => {
    const board = releasedBoard(name);
    await expect(restore(board)).rejects.toThrow(/earlier release.*flash" first/);
    expectUntouched(board);
  });
});

test("a restore writes the other half, as the next generation", async () => {
  const board = await flashedBoard(fakeImage("pixljs"), OLD);
  const first = Buffer.from(board.files.get("arcade.log").subarray(0, 4096));
  await restore(board);
  const log = board.files.get("arcade.log");
  expect([log.subarray(0, 4096), generationOf(log.subarray(4096))]).toEqual([first, 2]);
});

test.for(["pico-ssd1306", "pixljs"])(
  "a restore mends a log that has moved on %s, and a flash mends a cut in that",
  async (name) => {
    const before = await flashedBoard(fakeImage(name), OLD, { "notes.txt": "notes" });
    before.storage.erase("notes.txt");
    before.storage.compact();
    await cutAtEveryStep(
      () => new FakeBoard({ like: before }),
      restore,
      async (board) => {
        await flash(board, fakeImage(name));
        expect([OLD, NEW]).toContainEqual(savesAtBoot(board));
      },
    );
    await restore(before);
    expectAligned(before);
  },
);

test("saves that change while they are read are not taken for a backup", async () => {
  const board = await flashedBoard(fakeImage("pixljs"), OLD);
  board.on("line", (line) => line.includes("768,384") && board.files.get("arcade.log").fill(0, 800, 804));
  await expect(placeOf(board).read()).rejects.toThrow(/changed or was garbled/);
});
