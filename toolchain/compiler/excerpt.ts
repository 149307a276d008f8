// Cuts parts out of the linked program, and remembers where each character came from.
import type { Origins } from "../formats/image.ts";

export type Range = [start: number, end: number];

export interface Edit {
  range: Range;
  text: string;
}

export interface Excerpt {
  text: string;
  origins: Origins;
}

/** Makes the edits that lie within the range. One that lies within another is left out. */
export function excerpt(code: string, [start, end]: Range, edits: Edit[]): Excerpt {
  const inside = edits.filter(({ range }) => range[0] >= start && range[1] <= end);
  const origins: Origins = [[0, start]];
  let text = "";
  let from = start;
  for (const edit of inside.sort((a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1])) {
    if (edit.range[0] < from) continue;
    text += code.slice(from, edit.range[0]) + edit.text;
    from = edit.range[1];
    origins.push([text.length, from]);
  }
  return { text: text + code.slice(from, end), origins };
}
