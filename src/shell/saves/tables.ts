// The open game's tables of records. Each is a saved record of its own, which is read only when it is needed.
import { MOST, text } from "../../platform/checks";
import type { Result } from "../../platform/game";
import { fewest } from "../cartridges";
import { CATEGORIES, FIRST_TABLE, INITIALS } from "./format/parts.const";
import {
  INITIALS_LENGTH,
  LONG_BYTES,
  NUMBERS_AT,
  packTable,
  SHORT_BYTES,
  TABLE_ROWS,
  type Table,
} from "./format/table";
import { gameKey, savePart } from "./game-keys";
import { listKeys, readPayload } from "./log";
import { loadValue, saveValue } from "./values";

const EMPTY_TABLE = "\x02\0\0\0";

/** Where the last round's result went, counted from 1. It is 0 if that made no table, or could not be saved. */
export let lastPlace = 0;
let lastCategory: number;

export function forgetPlace(): void {
  lastPlace = 0;
}

export function lastInitials(): string {
  return loadValue(INITIALS, (saved) => text(saved, /[^-.A-Z]/)) || "AAA";
}

export function categoriesWithTables(): number[] {
  return listKeys()
    .map((key) => key - gameKey - FIRST_TABLE)
    .filter((category) => category >= 0 && category < CATEGORIES);
}

/** A table that makes no sense counts as empty, and the next result takes its place. */
export function loadTable(category: number, payload?: string): Table {
  payload = payload || readPayload(gameKey + FIRST_TABLE + category) || EMPTY_TABLE;
  const bytes = E.toUint8Array(payload);
  const [size, scoreCount, timeCount, detailCount] = bytes as never as number[];
  const rows = scoreCount + timeCount;
  const count = rows + 2 * detailCount;
  if (size < SHORT_BYTES || payload.length < NUMBERS_AT + count * size + rows * INITIALS_LENGTH)
    return loadTable(category, EMPTY_TABLE);
  const numbers: number[] = count
    ? [].slice.call(new (size === LONG_BYTES ? Uint32Array : Uint16Array)(bytes.buffer, NUMBERS_AT, count))
    : [];
  return {
    scores: numbers.splice(0, scoreCount),
    times: numbers.splice(0, timeCount),
    initials: payload.substr(NUMBERS_AT + count * size, rows * INITIALS_LENGTH),
    best: numbers.splice(0, detailCount),
    least: numbers,
  };
}

/** Puts initials in the row at `place`, instead of so many rows. */
function sign(table: Table, place: number, initials: string, replacedRows: number): Table {
  const before = (place - 1) * INITIALS_LENGTH;
  table.initials = (
    table.initials.substr(0, before) +
    (initials + "  ").substr(0, INITIALS_LENGTH) +
    table.initials.substr(before + replacedRows * INITIALS_LENGTH)
  ).substr(0, TABLE_ROWS * INITIALS_LENGTH);
  return table;
}

/** The whole number by which a result competes, or 0 if it sets no record. */
export const markOf = ({ timeMs, score }: Result): number =>
  Math.max(0, Math.min(timeMs || score || 0, MOST)) | 0;

/** Gives the payload of the table with this result behind any that are as good, under the last initials that were used. */
export function enterResult(category: number, result: Result): string {
  const table = loadTable(category);
  const { scores, times } = table;
  const mark = markOf(result);
  const details = result.details || [];
  const isLeast = result.timeMs || fewest;
  const rivals = isLeast ? times : scores;
  const index = rivals.filter((rival) => (isLeast ? rival <= mark : rival >= mark)).length;
  const place = 1 + index + (isLeast ? scores.length : 0);
  rivals.splice(index, 0, mark);
  if (scores.length + times.length > TABLE_ROWS) (times.length ? times : scores).pop();
  sign(table, place, lastInitials(), 0);
  table.least = details.map((detail, at) => Math.min(detail, table.least[at] ?? detail));
  table.best = details.map((detail, at) => (place > 1 ? table.best[at] | 0 : detail));
  lastCategory = category;
  lastPlace = place <= TABLE_ROWS ? place : 0;
  return packTable(table);
}

/** Gives the last round's result these initials, which the next one then gets too. */
export function signLastResult(initials: string): void {
  const payload = packTable(sign(loadTable(lastCategory), lastPlace, initials, 1));
  if (savePart(FIRST_TABLE + lastCategory, payload)) saveValue(INITIALS, initials);
}
