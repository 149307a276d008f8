// Names each save as "modern.settings", "modern.unfinished", "modern.table0", or for the shell's "soundLevel" or "initials".
import { CHIPS } from "../../firmware/boards/chips.ts";
import { PROGRESS } from "../../src/platform/progress.const.ts";
import * as SHELL_PARTS from "../../src/shell/saves/format/parts.const.ts";
import { INITIALS_LENGTH, NUMBERS_AT, packTable } from "../../src/shell/saves/format/table.ts";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import { encodeSaves, readSaves } from "../../toolchain/formats/saves/stored.ts";

const PARTS = { ...SHELL_PARTS, PROGRESS };
const isTable = ({ game, part }) => game && part >= PARTS.FIRST_TABLE && part < PARTS.UNFINISHED;

/** `built` tells "link" from "link@14x14". */
function placeOf(name, built) {
  const [part, id = PARTS.SHELL_ID] = name.split(".").reverse();
  const category = /^table(\d+)$/.exec(part)?.[1];
  return {
    game: headersIn(built?.files ?? []).find((header) => header.id === id)?.saveId ?? id,
    part: category ? PARTS.FIRST_TABLE + Number(category) : PARTS[part.replace(/[A-Z]/, "_$&").toUpperCase()],
  };
}

function unpackTable(payload) {
  const [size, scores, times, details] = payload;
  let at = NUMBERS_AT;
  const take = (count) => Array.from({ length: count }, () => payload.readUIntLE((at += size) - size, size));
  const table = { scores: take(scores), times: take(times), best: take(details), least: take(details) };
  return { ...table, initials: payload.toString("latin1", at, at + (scores + times) * INITIALS_LENGTH) };
}

/** Takes `{ name: value }`. A table's lists may be left out, and its initials are then AAA. */
export function savesOf(values, built) {
  return Object.entries(values).map(([name, value]) => {
    const place = placeOf(name, built);
    const table = isTable(place) && { scores: [], times: [], best: [], least: [], ...value };
    if (table) table.initials ??= "AAA".repeat(table.scores.length + table.times.length);
    return { ...place, payload: Buffer.from(table ? packTable(table) : JSON.stringify(value), "latin1") };
  });
}

/** The value of "GAME.unfinished", for a game's own state and the settings that it was started with. */
export const unfinishedGame = (state, settings = [], playedMs = 0) => [playedMs, state, settings, 1, 0, 1];

/** A Map of the files in which this build's board keeps `{ name: value }`. */
export const saveFiles = (values, built) => encodeSaves(savesOf(values, built), CHIPS[built.profile.chip]);

/** What a list of saves holds under a name. */
export function valueIn(saves, name, built) {
  const { game, part } = placeOf(name, built);
  const save = saves.find((each) => each.game === game && each.part === part);
  return save && (isTable(save) ? unpackTable(save.payload) : JSON.parse(save.payload.toString("latin1")));
}

/** What a Map of Storage's files holds under a name. */
export const savedIn = (files, name, built) => valueIn(readSaves(files), name, built);
