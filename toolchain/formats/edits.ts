// Edits minified code, and remembers where each character came from.
import type { Origins } from "./image.ts";

export interface Edit {
  range: [start: number, end: number];
  text: string;
}

/** Edits at one place are made in the order given. */
export function applyEdits(code: string, edits: Edit[]): { text: string; origins: Origins } {
  const origins: Origins = [[0, 0]];
  let text = "";
  let from = 0;
  for (const edit of edits.toSorted((a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1])) {
    text += code.slice(from, edit.range[0]) + edit.text;
    from = edit.range[1];
    origins.push([text.length, from]);
  }
  return { text: text + code.slice(from), origins };
}
