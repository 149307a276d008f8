// Made-up saves, as `{ slot: value }`.
import { SAVE_LOG_FILE } from "../../toolchain/formats/image.ts";
import { CALIBRATION_SLOT, encodeRecord, LOG_HEADER } from "../../toolchain/formats/save-log.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import { idealCalibration } from "../../sim/chips/xpt2046.ts";
import { FIRST_CELL, textOf } from "../games/link/model.js";
import { logOf } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { SLOTS as TETRIS_SLOTS, tetrisSaves } from "../support/tetris.js";

const UNFINISHED = 2;
const NORMAL = 1;
const HARD = 2;

/** Link's grid and its first slot, by the size of the screen. */
const LINK_GRIDS = {
  "320x240": [14, 14, 19],
  "240x320": [14, 14, 19],
  "320x240 touch": [10, 7, 22],
  "176x176 touch": [6, 5, 25],
  "128x64": [10, 6, 28],
  "240x240": [14, 13, 31],
  "160x128": [9, 6, 34],
  "128x160": [7, 8, 37],
  "64x128": [6, 10, 40],
  "240x320 touch": [8, 10, 43],
  "240x240 touch": [8, 7, 46],
  "240x135": [14, 7, 52],
  "135x240": [7, 12, 55],
  "128x128": [7, 6, 58],
};

function linkGrid(profile) {
  const { width, height } = screenOf(profile);
  const [columns, rows, slot] = LINK_GRIDS[`${width}x${height}${profile.touch ? " touch" : ""}`];
  return { columns, rows, slot };
}
const linkSlot = (profile) => linkGrid(profile).slot;

/** The first of a game's three slots. */
export const slotOf = (game, profile) =>
  ({ ...TETRIS_SLOTS, numbers: 13, picture: 16, link: linkSlot(profile) })[game];
export const unfinishedSlot = (game, profile) => slotOf(game, profile) + UNFINISHED;

/** A piece at the top of an empty well. */
export const modernAt = (level, position) =>
  tetrisSaves("modern", {
    piece: "T",
    next: [..."OSZJLITOSZJLI"],
    settings: [0, level - 1, 2, 1],
    ...position,
  });

/** A drop of the upright I clears the lowest four rows, and six more come down. */
export const FOUR_ROWS = modernAt(1, {
  well: [...Array(6).fill(".###.#####"), ...Array(4).fill(".#########")],
  piece: "I1",
  column: -2,
});

/** A square board, on which a move has started the clock. The last tile is the gap. */
export function slideSaves(game, tiles, history = "") {
  const side = Math.sqrt(tiles.length);
  const slot = slotOf(game, { display: "ili9341" });
  return {
    [slot]: [side - 3, side - 3],
    [slot + UNFINISHED]: [7000, [side, tiles, history.length + 1, history, 0]],
  };
}

/** `rows` has a letter for each tile, from the top left corner. */
export function linkSaves(profile, rows, level = NORMAL) {
  const slot = linkSlot(profile);
  const state = [textOf(rows), "", profile.touch ? 0 : FIRST_CELL, 0, [300_000, 0, 0, 0]];
  return { [slot]: [level], [slot + UNFINISHED]: [0, state] };
}

/** A board of Normal's size, which is also Hard's, with every tile on it and twins side by side. */
export function fullLinkBoard(profile) {
  const { columns, rows } = linkGrid(profile);
  const tile = (column, row) =>
    "ABCDEFGH"[(column === columns - 1 && columns % 2 ? row >> 1 : (column >> 1) + 3 * row) % 8];
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tile(column, row)).join(""),
  );
}

/** Every game unfinished and near its largest, with settings and a best in each category. */
export function everyGameSaved(profile) {
  const tall = { well: Array(15).fill(".###.#####"), score: 123456, lines: 30 };
  const sixBySix = Array.from({ length: 36 }, (_, cell) => (cell + 14) % 36);
  const bests = (game, count, result) => ({ [slotOf(game, profile) + 1]: Array(count).fill(result) });
  return {
    ...tetrisSaves("classic", { ...tall, piece: 0 }),
    ...tetrisSaves("silver", { ...tall, piece: "T" }),
    ...modernAt(1, { ...tall, lines: 5 }),
    ...slideSaves("numbers", sixBySix, "01".repeat(10)),
    ...slideSaves("picture", sixBySix, "01".repeat(10)),
    ...linkSaves(profile, fullLinkBoard(profile), HARD),
    ...bests("classic", 1, [100]),
    ...bests("silver", 1, [100]),
    ...bests("modern", 1, [100]),
    ...bests("numbers", 16, [100, 1234, 1234]),
    ...bests("picture", 16, [100, 1234, 1234]),
    ...bests("link", 3, [100]),
  };
}

/** An unfinished game without settings of its own would be saved again as it is opened. */
export function withOwnSettings(saves, profile) {
  const unfinished = GAMES.map((game) => unfinishedSlot(game, profile)).filter((slot) => saves[slot]);
  const completed = unfinished.map((slot) => [
    slot,
    [...saves[slot], saves[slot - UNFINISHED] ?? []].slice(0, 3),
  ]);
  return { ...saves, ...Object.fromEntries(completed) };
}

/** A log of these saves that has no room for another record. The setting for sound fills it. */
export function fullLog(saves, profile) {
  const log = logOf(
    {
      ...(profile.touch && { [CALIBRATION_SLOT]: idealCalibration(screenOf(profile)) }),
      ...withOwnSettings(saves, profile),
    },
    profile,
  );
  const filler = encodeRecord({ slot: 1, version: 1, payload: Buffer.from("0") });
  let end = LOG_HEADER.length;
  while (log[end] !== 0xff) end += log.readUInt16LE(end + 2) + 8;
  for (; end + filler.length <= CHIPS[profile.chip].saveLogBytes; end += filler.length) filler.copy(log, end);
  return log;
}

/** True of a full log only once it has rolled over. */
export const logHasRoom = (files) =>
  files
    .get(SAVE_LOG_FILE)
    .subarray(-256)
    .every((byte) => byte === 0xff);
