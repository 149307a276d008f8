// Times here are the model's, and are the same on every run.
import { describe, expect, it } from "vitest";
import { build } from "../support/handheld.js";
import { bootChip, buildWith, expectHealthy, expectSameScreen, twinOf } from "./checks.js";
import { CHIP_BOARDS } from "./chip.js";
import { fastestFall, heldMove } from "./pace.js";
import { open, QUIET_MS, resume, tap, waitForTick } from "./player.js";
import { FOUR_ROWS, modernAt, slideSaves } from "./positions.js";

const [REPEAT_AFTER_MS, BEAT_MS] = [167, 33];
/** The guideline's formula for gravity. */
const LEVEL_15_ROW_MS = 1000 * (0.8 - 0.007 * 14) ** 14;
/** Just over the debounce. */
const HURRIED_MS = 15;

/** The twin takes its time over the buttons. The chip gets the rest while it is still busy with the first. */
function hurry(chip, twin, buttons) {
  tap(twin, buttons, 100);
  buttons.split(" ").forEach((button, index) => {
    if (index === 1) expect(chip.asleep, "the first press is still being drawn").toBe(false);
    chip.setButton(button, true).advance(HURRIED_MS).setButton(button, false).advance(HURRIED_MS);
  });
  chip.rest(QUIET_MS);
}

async function openOnBoth(board, game, saves) {
  const chip = bootChip(await buildWith(board, game), { saves });
  const both = [chip, twinOf(chip)];
  for (const handheld of both) open(handheld, game);
  return both;
}

function stateOnPausing(handheld, game) {
  tap(handheld, "menu", QUIET_MS);
  const [, state] = handheld.saved(`${game}.unfinished`);
  return state;
}

describe.each(CHIP_BOARDS)("on %s", (board) => {
  it("a held move keeps its 33 ms beat", async () => {
    const { beatMs, longestBeatMs, longestFirstRepeatMs } = heldMove(await build(board), 12);
    expect.soft(Math.abs(beatMs - BEAT_MS)).toBeLessThan(1);
    expect.soft(longestBeatMs).toBeLessThan(1.5 * BEAT_MS);
    // The wait starts once the first move has been drawn.
    expect.soft(longestFirstRepeatMs).toBeLessThan(REPEAT_AFTER_MS + 1.5 * BEAT_MS);
  });

  it("level 15 falls at its true rate", async () => {
    const { rowMs, slowestRowMs } = fastestFall(await build(board), 3);
    // The fall shows in two or three frames, and the first comes some 6 ms late, because its tick also starts the beat.
    expect(rowMs / LEVEL_15_ROW_MS).toBeGreaterThan(0.85);
    expect(slowestRowMs / LEVEL_15_ROW_MS).toBeLessThan(1.1);
  });

  describe("a press is neither lost nor reordered", () => {
    it("while a resumed game is drawn", async () => {
      const [chip, twin] = await openOnBoth(
        board,
        "numbers",
        slideSaves("numbers", [1, 2, 0, 3, 8, 4, 5, 6, 7]),
      );
      hurry(chip, twin, "ok left up right down");
      const state = stateOnPausing(twin, "numbers");
      const [, , moves] = state;
      expect(moves, "one in the save, and four more").toBe(5);
      expect(stateOnPausing(chip, "numbers")).toEqual(state);
      expectHealthy(chip);
    });

    it("while rows are cleared", async () => {
      const both = await openOnBoth(board, "modern", FOUR_ROWS);
      for (const handheld of both) resume(handheld);
      for (const handheld of both) waitForTick(handheld);
      hurry(...both, "ok left left ok right up ok");
      const [[chipWell], [twinWell]] = both.map((handheld) => stateOnPausing(handheld, "modern"));
      // Six rows of eight are left, and two pieces land on them.
      expect(twinWell.replaceAll("0", "")).toHaveLength(6 * 8 + 2 * 4);
      expect(chipWell).toBe(twinWell);
      expectHealthy(both[0]);
    });

    it("while a menu is drawn", async () => {
      const [chip, twin] = await openOnBoth(board, "modern", modernAt(1));
      for (const handheld of [chip, twin])
        tap(handheld, board === "pixljs" ? "down down down" : "down down down down");
      // From "New game" to the options, where the start level goes up by two.
      hurry(chip, twin, "ok down down right right up");
      expect(twin.shows("Play")).toBe(true);
      expectSameScreen(chip, twin, "the options");
      expectHealthy(chip);
    });
  });
});
