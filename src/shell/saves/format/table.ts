// A table of records, and its saved form. The desktop runs this file too.

export const TABLE_ROWS = 5;
export const INITIALS_LENGTH = 3;

/** The best results of one category. Its rows are the scores from the highest, and then the times from the shortest. */
export interface Table {
  scores: number[];
  times: number[];
  /** Three characters for each row. */
  initials: string;
  /** The details of the top row, and the lowest that each has ever been. */
  best: number[];
  least: number[];
}

// A saved table starts with four bytes: the size of each number, and the counts of scores, times and details. The
// numbers and the initials follow. As JSON, a keen player's tables would not fit a Pixl.js.
export const NUMBERS_AT = 4;
export const SHORT_BYTES = 2;
export const LONG_BYTES = 4;
const LARGEST_SHORT = 0xffff;

export function packTable({ scores, times, initials, best, least }: Table): string {
  const numbers = scores.concat(times, best, least);
  const isLong = Math.max.apply(0, numbers) > LARGEST_SHORT;
  const bytes = new Uint8Array(new (isLong ? Uint32Array : Uint16Array)(numbers).buffer);
  return (
    String.fromCharCode(isLong ? LONG_BYTES : SHORT_BYTES, scores.length, times.length, best.length) +
    String.fromCharCode.apply(0, bytes as never) +
    initials
  );
}
