// The Super Rotation System: turns with kicks, and what makes a T-spin.
import { cells, move, place, pose, position } from "../../shared/tetris";
import {
  FIRST_HALF_KICK,
  FIRST_I_KICK,
  KICK_BIAS,
  KICKS,
  PIECE_I,
  PIECE_T,
  STRIDE,
} from "../../shared/tetris/rules/pieces.const";
import { EMPTY } from "../../shared/tetris/rules/well.const";
import { HAS_HALF_TURN } from "../controls.const";

/** What `turnWithKicks` returns if no kick fits. Otherwise it returns the number of the kick, from 1. */
export const NO_TURN = 0;
const LAST_KICK = 5;

export const HALF_WAY = 2;

export const NO_SPIN = 0;
export const MINI_SPIN = 1;
export const FULL_SPIN = 2;

/** Turns the piece with the first kick that fits. `way` is 1 for clockwise, -1 for anticlockwise, and HALF_WAY for a half turn. */
export function turnWithKicks(way: number): number {
  const before = pose;
  const after = (before & ~3) | ((before + way) & 3);
  let firstKick = (before >> 2 === PIECE_I ? FIRST_I_KICK : 0) + ((way > 0 ? before : after) & 3) * 5;
  if (HAS_HALF_TURN && way === HALF_WAY) {
    firstKick = FIRST_HALF_KICK;
    way = 1;
  }
  place(after, position);
  for (let kick = 0; kick < 5; kick++) {
    if (move((KICKS[firstKick + kick] - KICK_BIAS) * way)) return kick + 1;
  }
  place(before, position);
  return NO_TURN;
}

/**
 * The kind of spin, for a piece whose last action was a turn. `lastKick` is what `turnWithKicks` returned.
 */
export function spinOf(lastKick: number): number {
  if (pose >> 2 !== PIECE_T) return NO_SPIN;
  // The corners are listed clockwise from the top left, so the two in front of a T in orientation n are n and
  // n + 1.
  const corners = [0, 2, 2 * STRIDE + 2, 2 * STRIDE].map((corner) => cells[position + corner] > EMPTY);
  if (corners.filter((cell) => cell).length < 3) return NO_SPIN;
  return lastKick === LAST_KICK || (corners[pose & 3] && corners[(pose + 1) & 3]) ? FULL_SPIN : MINI_SPIN;
}
