// Saves that take all the room: those of a keen player, and a log that is about to roll over.
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import { idealCalibration } from "../../sim/chips/xpt2046.ts";
import { SOUND_LEVEL } from "../../src/shell/saves/format/parts.const.ts";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import { encodeHalf } from "../../toolchain/formats/saves/half.ts";
import { encodeRecord } from "../../toolchain/formats/saves/record.ts";
import { LOG_FILE, WATCH_HALF_FILES } from "../../toolchain/formats/saves/stored.ts";
import { cellOf, textOf } from "../games/link/model.js";
import { saveFiles, savesOf, unfinishedGame } from "./saves.js";
import { tetrisSaves } from "./tetris.js";

const STALE = encodeRecord({ key: SOUND_LEVEL, payload: Buffer.from("0") });

function fillHalf(half, saves, generation) {
  let end = encodeHalf(saves, generation).copy(half);
  while (end + STALE.length <= half.length) end += STALE.copy(half, end);
}

/** Files that hold `{ name: value }`, where the next save rolls over into a half that is full of older records. */
export function brimmingFiles(values, built) {
  const { profile } = built;
  const { saveHalfBytes, isWatch } = CHIPS[profile.chip];
  const calibration = profile.touch === "xpt2046" && { calibration: idealCalibration(screenOf(profile)) };
  const [log] = saveFiles({}, built).values();
  const halves = isWatch ? [log, Buffer.from(log)] : [log, log.subarray(log.length / 2)];
  fillHalf(halves[0].subarray(0, saveHalfBytes), savesOf({ ...calibration, ...values }, built), 2);
  fillHalf(halves[1].subarray(0, saveHalfBytes), [], 1);
  return new Map(isWatch ? WATCH_HALF_FILES.map((name, index) => [name, halves[index]]) : [[LOG_FILE, log]]);
}

const fullTables = (game, count, top, details = []) =>
  Array.from({ length: count }, (_, category) => [
    `${game}.table${category}`,
    { scores: [0, 1, 2, 3, 4].map((row) => top - row), best: details, least: details },
  ]);

const HOURS_MS = 12_345_678;
const TALL = { well: Array(19).fill("#........#"), row: 2, score: 12_345_678, lines: 1234 };

const keenAtTetris = (game, modes, position) => [
  ...Object.entries(tetrisSaves(game, { ...TALL, ...position })),
  ...fullTables(game, modes, 99_999_999),
];

function keenAtPuzzle(game) {
  const tiles = Array.from({ length: 36 }, (_, cell) => (cell + 14) % 36);
  const settings = [3, 3];
  return [
    [`${game}.settings`, settings],
    [`${game}.unfinished`, unfinishedGame([6, tiles, 12345, "01".repeat(32), 0, ""], settings, HOURS_MS)],
    ...fullTables(game, 16, 25_000, [1234, 1234]),
  ];
}

/** An untimed game is largest once Undo has its 24 pairs. */
function keenAtLink(saveId) {
  const [, rows] = saveId.match(/\d+/g).map(Number);
  const board = textOf([...Array(rows - 1).fill(""), "AABB"]);
  const history = Array(24).fill((50 << 24) | (65 << 16) | (17 << 8) | 18);
  const state = [board, "", cellOf(1, rows), 0, [300_000, 4900, 5, HOURS_MS], history, "ABCDEFGH"];
  const settings = [1, 0, 1];
  return [
    ["link.settings", settings],
    ["link.unfinished", unfinishedGame(state, settings, HOURS_MS)],
    ...fullTables("link", 12, 9000),
  ];
}

const KEEN_AT = {
  classic: () => keenAtTetris("classic", 1, { piece: 0 }),
  silver: () => keenAtTetris("silver", 1, { piece: "T" }),
  modern: () =>
    keenAtTetris("modern", 4, { piece: "T", next: [..."OSZJLITOSZ"], settings: [0, 14, 2, 1, 1] }),
  numbers: () => keenAtPuzzle("numbers"),
  picture: () => keenAtPuzzle("picture"),
  link: keenAtLink,
};

/** Every table of every game of this build is full, and every game is unfinished and near its largest. */
export const keenSaves = (built) => ({
  initials: "WWW",
  ...Object.fromEntries(headersIn(built.files).flatMap(({ id, saveId }) => KEEN_AT[id](saveId))),
});
