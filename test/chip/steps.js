// How many steps a second a game of one's own holds on a chip.
import { FIELD_WIDTH, RADIUS } from "../../examples/bricks/levels.const.ts";
import { BRICKS, SPRITES } from "../own/games.js";
import { build } from "../support/handheld.js";
import { unfinishedGame } from "../support/saves.js";
import { withHandheld } from "./measure.js";
import { choose, click, open, waitForText } from "./player.js";

const SWEEP_MS = 400;
const SWEEPS = 12;

/** Resumes this round, and sweeps left and right. `stepsIn` reads from a save how many steps have been made. */
async function stepsASecond(board, folder, id, round, stepsIn) {
  const saves = { [`${id}.unfinished`]: round };
  return withHandheld(await build(board, { games: folder }), { saves }, (chip) => {
    open(chip, id);
    choose(chip, "Resume");
    chip.advance(1000);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const button = sweep & 1 ? "left" : "right";
      chip.setButton(button, true).advance(SWEEP_MS).setButton(button, false).advance(30);
    }
    click(chip, "menu");
    waitForText(chip, "Resume");
    const [playedMs, state] = chip.saved(`${id}.unfinished`);
    return { steps: (1000 * stepsIn(state)) / playedMs };
  });
}

/** The ball flies from side to side at a real speed, and rises by one unit at each step but those that meet a side. */
export function bricksSteps(board) {
  const [ballY, speed] = [1100, 40];
  const wall = "1".repeat(60).padEnd(150);
  const crossing = Math.floor((FIELD_WIDTH - 2 * RADIUS) / speed);
  const round = unfinishedGame([wall, 0, 3, 0, 1200, RADIUS, ballY, speed, -1, 0]);
  const stepsIn = (state) => ballY - state[6] + Math.floor((ballY - state[6]) / crossing);
  return stepsASecond(board, BRICKS, "bricks", round, stepsIn);
}

export const spritesSteps = (board, map) =>
  stepsASecond(board, SPRITES, "sprites", unfinishedGame([], [map]), ([steps]) => steps);
