// Tetris positions as saves, so that a test can start from any well.
import { play } from "./handheld.js";
import { unfinishedGame } from "./saves.js";

const PIECES = "IOTSZJL";
const STRIDE = 12;
const TOP_ROW = 6;

/** "T" as it enters, or "T1" after one clockwise turn. A number is one of Classic's fifteen shapes. */
export const poseOf = (name) =>
  typeof name === "number" ? 28 + name : PIECES.indexOf(name[0]) * 4 + Number(name[1] ?? 0);

/** Of a box whose top left corner is in this column and row of the visible well. */
export const positionOf = (column, row) => (TOP_ROW + row) * STRIDE + 1 + column;

/**
 * `well` is the bottom rows as text, with "#" for a cell. `own` is what the rule set keeps besides.
 * With `isOldest`, the save has only what the first release wrote. A timed mode with no `playedMs` counts down.
 */
export function tetrisSaves(
  game,
  { well = [], piece, column = 3, row = 0, next, score = 0, lines = 0, settings, own, isOldest, playedMs },
) {
  const digits = well.join("").replaceAll("#", "1").replaceAll(".", "0");
  const queue = (next ?? (game === "classic" ? [0] : [..."OOOOOOO"])).map(poseOf);
  const fresh = game === "modern" ? [-1, 0, 0, 0, 0, 0, 0] : 0;
  const round = [digits, poseOf(piece), positionOf(column, row), score, lines, queue, own ?? fresh];
  const ownSettings = settings ?? (game === "modern" ? [0, 0, 2, 1] : []);
  const unfinished = unfinishedGame(isOldest ? round : [...round, playedMs ?? 0], ownSettings, playedMs);
  return { ...(settings && { [`${game}.settings`]: settings }), [`${game}.unfinished`]: unfinished };
}

/** A position of Classic that is lost on the next tick. */
export const nearlyOver = (score) => ({ well: Array(19).fill("....##...."), piece: 0, row: -2, score });

/** How long a resumed game is shown before it runs. */
export const READY_MS = 600;

/** Chooses the pause menu's first row, and lets 40 ms of the game pass. */
function resume(handheld, game) {
  const { buttons } = handheld.board;
  const button = buttons.includes("ok") ? "ok" : "menu";
  if (!buttons.length) return handheld.do(`touch 100 ${game === "modern" ? 64 : 86}, wait ${READY_MS}`);
  return handheld.do(`press ${button}, wait 20, release ${button}, wait ${20 + READY_MS}`);
}

/** A handheld that is playing from this position. Its game's clock has just started, and `game` names it. */
export async function playFrom(board, game, position, options) {
  const handheld = await play(board, { start: game, saves: tetrisSaves(game, position), ...options });
  return resume(Object.assign(handheld, { game }), game);
}

/** Pauses, reads the save, and resumes. */
export function stateOf(handheld, game) {
  handheld.do(handheld.board.buttons.includes("menu") ? "tap menu" : "touch 300 10");
  const [, [digits, pose, position, score, lines, queue, own]] = handheld.saved(`${game}.unfinished`);
  resume(handheld, game);
  const well = (digits.match(/.{10}/g) ?? []).map((row) => row.replace(/[1-8]/g, "#").replaceAll("0", "."));
  // A box can reach two columns to the left of the well.
  const [column, row] = [((position + 1) % STRIDE) - 2, Math.floor((position + 1) / STRIDE) - TOP_ROW];
  return { well, pose, column, row, score, lines, queue, own };
}
