// The five best results of each category, with their initials. Each table is a saved record of its own, which
// is read only when it is needed. docs/saves.md has the format.
import { demand, list, MOST, ODD_SAVE, whole } from "../../platform/checks";
import type { Saved } from "../../platform/game";
import { hasRoomForTables, INITIALS_SLOT, loadSlot, saveSlot } from "../saves";

const TABLE_ROWS = 5;
export const INITIALS_LENGTH = 3;
/** Stands for the initials of a best result that was set without any. */
const NO_INITIALS = "---";

/** The rank is that of records.ts: the greater is the better. */
export type TableRow = [initials: string, rank: number];
export const INITIALS = 0;
export const ROW_RANK = 1;
/** `least` has the lowest that each of a result's details has ever been. */
export type Table = [rows: TableRow[], least: number[]];
export const ROWS = 0;
export const LEAST = 1;

/** Where the last game's result went, counted from 1. It is 0 if that made no table. */
export let lastPlace = 0;
let lastSlot: number;

/** It calls no other check, because it is the deepest point of a small board's stack. */
function readInitials(saved: Saved): string {
  if (typeof saved !== "string" || saved.length > INITIALS_LENGTH || /[^-.A-Z]/.test(saved)) throw ODD_SAVE;
  return saved;
}

export function lastInitials(): string {
  return loadSlot(INITIALS_SLOT, readInitials) || "AAA";
}

function readTable(saved: Saved): Table {
  const rows = list(list(saved)[ROWS]);
  for (const row of rows) {
    readInitials(list(row)[INITIALS]);
    whole(list(row)[ROW_RANK], -MOST, MOST);
  }
  for (const least of list((saved as Saved[])[LEAST])) whole(least, 0, MOST);
  demand(rows.length <= TABLE_ROWS);
  return saved as Table;
}

/** Puts a result in its place, behind any that are as good. Returns that place, or 0 if it is too low for one. */
function insert(table: Table, result: number[], initials: string, mostRows: number): number {
  const [rows, least] = table;
  const [rank, ...details] = result;
  const index = rows.filter((row) => row[ROW_RANK] >= rank).length;
  details.forEach((detail, at) => (least[at] = at < least.length ? Math.min(least[at], detail) : detail));
  rows.splice(index, 0, [initials, rank]);
  rows.splice(mostRows, 1);
  return index < mostRows ? index + 1 : 0;
}

/** `best` is the category's best result. If the table lacks it, it was set by a build that keeps no tables. */
export function loadTable(slot: number, best: number[] | 0 | undefined): Table {
  const table = loadSlot(slot, readTable) || [[], []];
  const [top] = table[ROWS];
  const [bestRank] = best || [0];
  if (best && (!top || bestRank > top[ROW_RANK])) insert(table, best, NO_INITIALS, TABLE_ROWS);
  return table;
}

/**
 * Gives the table to save, with a result entered under the last initials that were used. Once the save log is
 * crowded, tables stop growing, and there may be none.
 */
export function enterResult(slot: number, best: number[] | 0 | undefined, result: number[]): Table | 0 {
  const table = loadTable(slot, best);
  const mostRows = hasRoomForTables() ? TABLE_ROWS : loadTable(slot, 0)[ROWS].length;
  lastPlace = mostRows && insert(table, result, lastInitials(), mostRows);
  lastSlot = slot;
  return mostRows ? [table[ROWS].slice(0, mostRows), table[LEAST]] : 0;
}

export function forgetPlace(): void {
  lastPlace = 0;
}

/** Gives the last game's result these initials, which the next one then gets too. */
export function signLastResult(initials: string): void {
  const table = loadTable(lastSlot, 0);
  const row = table[ROWS][lastPlace - 1];
  if (row) row[INITIALS] = initials;
  saveSlot(lastSlot, table);
  saveSlot(INITIALS_SLOT, initials);
}
