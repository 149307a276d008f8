// Made-up saves, as `{ name: value }`.
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import { idealCalibration } from "../../sim/chips/xpt2046.ts";
import { SOUND_LEVEL } from "../../src/shell/saves/format/parts.const.ts";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import { encodeRecord } from "../../toolchain/formats/saves/record.ts";
import { bytesOfSaves } from "../../toolchain/formats/saves/room.ts";
import { LOG_FILE } from "../../toolchain/formats/saves/stored.ts";
import { FIRST_CELL, textOf } from "../games/link/model.js";
import { saveFiles, savesOf } from "../support/saves.js";
import { tetrisSaves } from "../support/tetris.js";

const NORMAL = 1;
const HARD = 2;

/** The ids of a build's games, in the order of its Start menu. */
export const gamesIn = ({ files }) => headersIn(files).map(({ id }) => id);

const unfinished = (game, time, state, settings) => ({
  [`${game}.settings`]: settings,
  [`${game}.unfinished`]: [time, state, settings, 1, 0, 1],
});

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
  return unfinished(game, 7000, [side, tiles, history.length + 1, history, 0], [side - 3, side - 3]);
}

/** `rows` has a letter for each tile, from the top left corner. */
export const linkSaves = ({ profile }, rows, level = NORMAL) =>
  unfinished("link", 0, [textOf(rows), "", profile.touch ? 0 : FIRST_CELL, 0, [300_000, 0, 0, 0]], [level]);

/** A board of Normal's size, which is also Hard's, with every tile on it and twins side by side. */
export function fullLinkBoard({ files }) {
  const [columns, rows] = headersIn(files)
    .find(({ id }) => id === "link")
    .saveId.match(/\d+/g)
    .map(Number);
  const tile = (column, row) =>
    "ABCDEFGH"[(column === columns - 1 && columns % 2 ? row >> 1 : (column >> 1) + 3 * row) % 8];
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tile(column, row)).join(""),
  );
}

/** Each of a build's games unfinished and near its largest, with settings and a full table in each category. */
export function everyGameSaved(built) {
  const tall = { well: Array(15).fill(".###.#####"), score: 123456, lines: 30 };
  const sixBySix = Array.from({ length: 36 }, (_, cell) => (cell + 14) % 36);
  const tables = (game, count, details = []) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, category) => [
        `${game}.table${category}`,
        { scores: [100, 90, 80, 70, 60], best: details, least: details },
      ]),
    );
  const puzzle = (game) => ({
    ...slideSaves(game, sixBySix, "01".repeat(10)),
    ...tables(game, 16, [1234, 1234]),
  });
  const byGame = {
    classic: (game) => ({ ...tetrisSaves(game, { ...tall, piece: 0 }), ...tables(game, 1) }),
    silver: (game) => ({ ...tetrisSaves(game, { ...tall, piece: "T" }), ...tables(game, 1) }),
    modern: (game) => ({ ...modernAt(1, { ...tall, lines: 5 }), ...tables(game, 4) }),
    numbers: puzzle,
    picture: puzzle,
    link: (game) => ({ ...linkSaves(built, fullLinkBoard(built), HARD), ...tables(game, 3) }),
  };
  return Object.assign({}, ...gamesIn(built).map((game) => byGame[game]?.(game)));
}

/** The files of these saves, in a half that has no room for another record. The setting for sound fills it. */
export function fullLog(values, built) {
  const { touch, chip } = built.profile;
  const all = { ...(touch && { calibration: idealCalibration(screenOf(built.profile)) }), ...values };
  const files = saveFiles(all, built);
  const filler = encodeRecord({ key: SOUND_LEVEL, payload: Buffer.from("0") });
  for (
    let end = bytesOfSaves(savesOf(all, built));
    end + filler.length <= CHIPS[chip].saveHalfBytes;
    end += filler.length
  )
    filler.copy([...files.values()][0], end);
  return files;
}

/** Whether the second half has come into use. */
export function hasRolledOver(files) {
  const log = files.get(LOG_FILE);
  return log.subarray(log.length / 2).some((byte) => byte !== 0xff);
}
