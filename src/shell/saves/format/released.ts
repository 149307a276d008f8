// Carries the saves of release 1 over, which lay in numbered slots and banks. The flasher and the simulator run this
// on the desktop. A watch runs it too, because its App Loader can update the games with neither.
import {
  CALIBRATION,
  FIRST_TABLE,
  INITIALS,
  SOUND_LEVEL,
  SETTINGS,
  SHELL_ID,
  UNFINISHED,
} from "./parts.const.js";
import { INITIALS_LENGTH, packTable, TABLE_ROWS } from "./table.js";

export type Upgraded = [game: string, part: number, payload: string];

/** `payloads` has the JSON of each slot, at `bank * 256 + slot`. `lastKey` is that of the record that ends their log. */
export function upgradeSaves(payloads: Record<number, string | undefined>, lastKey?: number): Upgraded[] {
  type Row = [initials: string, rank: number];
  const upgraded: Upgraded[] = [];
  const BUILT_IN = "classic silver modern numbers picture link".split(" ");
  const LINK_GRIDS = "14x14 10x7 6x5 10x6 14x13 9x6 7x8 6x10 8x10 8x7 10x9".split(" ");

  /** Undefined for a slot that is empty, or holds no JSON. */
  function valueAt(key: number): unknown {
    try {
      return JSON.parse(payloads[key] || "0") || undefined;
    } catch {
      return undefined;
    }
  }
  const listOf = <Item>(value: unknown): Item[] => (Array.isArray(value) ? value : []);
  const isWhole = (value: unknown): boolean => value === ((value as number) | 0);

  function copy(game: string, part: number, key: number): void {
    const payload = (payloads[key] || "0").trim();
    if (payload !== "0") upgraded.push([game, part, payload]);
  }

  /** A rank was a score, or a time with a minus sign. Returns whether the table has a result that never became the best. */
  function addTable(game: string, category: number, saved: unknown[], best: number[]): boolean {
    let rows = listOf<Row>(saved[0]).filter((row) => Array.isArray(row) && row[1] && isWhole(row[1]));
    let least = listOf<number>(saved[1]).filter(isWhole);
    const hasBest = !!best[0] && best.every(isWhole);
    const details = hasBest ? best.slice(1) : least;
    const isAhead = rows.length > 0 && (!hasBest || rows[0][1] > best[0]);
    // The small boards kept only the best result.
    if (hasBest && (!rows.length || best[0] > rows[0][1])) rows = [["---", best[0]] as Row].concat(rows);
    rows = rows.slice(0, TABLE_ROWS);
    least = details.map((detail, index) => (index < least.length ? Math.min(least[index], detail) : detail));
    const ranks = rows.map((row) => row[1]);
    const table = {
      scores: ranks.filter((rank) => rank > 0),
      times: ranks.filter((rank) => rank < 0).map((rank) => -rank),
      initials: rows.map((row) => (row[0] + "   ").substr(0, INITIALS_LENGTH)).join(""),
      best: details,
      least,
    };
    if (rows.length) upgraded.push([game, FIRST_TABLE + category, packTable(table)]);
    return isAhead;
  }

  /** Its settings, its best results and its unfinished game lay in three slots from `first`. */
  function addGame(game: string, first: number, firstTable: number, categories: number): void {
    const bests = listOf<unknown>(valueAt(first + 1));
    let hasEnded = false;
    copy(game, SETTINGS, first);
    for (let category = 0; category < categories; category++) {
      const key = firstTable + category;
      const isAhead =
        (payloads[key] || bests[category]) &&
        addTable(game, category, listOf(valueAt(key)), listOf(bests[category]));
      // The power was cut in the middle of an ending, after its table and before its best result.
      if (isAhead && key === lastKey) hasEnded = true;
    }
    const unfinished = valueAt(first + 2);
    if (hasEnded) return;
    if (!Array.isArray(unfinished)) return copy(game, UNFINISHED, first + 2);
    // The first release saved neither the game's own settings, nor its save version, deal or random numbers.
    const whole = [0, 0, valueAt(first) || [], 1, 0, 1].map((usual, place) => unfinished[place] || usual);
    upgraded.push([game, UNFINISHED, JSON.stringify(whole)]);
  }

  [SOUND_LEVEL, CALIBRATION, INITIALS].forEach((part) => copy(SHELL_ID, part, 256 + part));
  BUILT_IN.slice(0, -1)
    .concat(LINK_GRIDS.map((grid) => "link@" + grid))
    .forEach((game, index) => addGame(game, 256 + 4 + 3 * index, (4 + 3 * index) * 256 + 4, 16));
  // An own game had a bank from 64 on, with its id in slot 4.
  for (let key = 64 * 256 + 4; key < 255 * 256; key += 256) {
    const id = payloads[key] && valueAt(key);
    if (typeof id === "string") addGame(BUILT_IN.indexOf(id) < 0 ? id : id + "+", key + 1, key + 4, 100);
  }
  return upgraded;
}
