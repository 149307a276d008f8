import { describe, expect, it } from "vitest";
import { GAMES } from "../support/random-input.js";
import {
  bootCrowdedChip,
  buildWith,
  expectAmong,
  expectHealthy,
  expectSameScreen,
  twinOf,
} from "./checks.js";
import { CHIP_BOARDS } from "./chip.js";
import { ENDINGS, playEnding, resumeToTick, savesNearEnding } from "./endings.js";
import { choose, open, pause, QUIET_MS, RESUME_QUIET_MS, tap, waitForTick } from "./player.js";
import { hasRolledOver } from "./positions.js";

const FRAME_MS = 50;
/** Longer than two slides of a tile. */
const ANIMATION_MS = 800;

/** What the simulator shows as it resumes the chip's save. The saved moment is among these. */
function picturesOnResuming(chip, game) {
  const twin = twinOf(chip);
  open(twin, game);
  twin.setButton("ok", true);
  return Array.from({ length: RESUME_QUIET_MS / FRAME_MS }, (_, frame) =>
    twin.advance(frame && FRAME_MS).picture(),
  );
}

/** The simulator, having resumed the chip's save and paused it again at once. */
function pausedTwin(chip, game) {
  const twin = twinOf(chip);
  open(twin, game);
  choose(twin, "Resume");
  pause(twin);
  return twin.rest(QUIET_MS);
}

describe.each(CHIP_BOARDS)("on %s", (board) => {
  it.each(GAMES)("%s plays through a roll-over, a reboot and an ending", async (game) => {
    const built = await buildWith(board, game);
    const saves = savesNearEnding(game, built);
    const unfinished = `${game}.unfinished`;
    const chip = bootCrowdedChip(built, saves);
    open(chip, game);
    resumeToTick(chip);
    tap(chip, ENDINGS[game].aside);
    waitForTick(chip.advance(ANIMATION_MS));
    const playing = chip.picture();

    pause(chip);
    chip.rest(QUIET_MS);
    expect(hasRolledOver(chip.files()), "the log has rolled over").toBe(true);
    expect(chip.saved(unfinished)).not.toEqual(saves[unfinished]);
    for (const other of Object.keys(saves))
      if (other !== unfinished) expect(chip.saved(other), other).toMatchObject(saves[other]);
    expectAmong(playing, picturesOnResuming(chip, game), "the game");
    expectSameScreen(chip, pausedTwin(chip, game), "the pause");

    playEnding(chip.boot(), game);
    expectHealthy(chip);
  });
});
