// Reads Tetris off the 320x240 screen.
import { pixelAt } from "../../support/read-screen.js";

const isLit = (picture, x, y) => pixelAt(picture, x + 4, y + 4) !== 0;

/** The twenty rows, with "#" for every cell that is filled, by the stack or by the piece. A ghost is hollow. */
export function wellOnScreen(handheld) {
  const picture = handheld.picture();
  const [left, top, cell] = handheld.game === "modern" ? [105, 10, 11] : [80, 30, 9];
  return Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 10 }, (_, column) =>
      isLit(picture, left + cell * column, top + cell * row) ? "#" : ".",
    ).join(""),
  );
}

/** The same, for a list of cells. */
export function wellOf(cells) {
  const rows = Array.from({ length: 20 }, () => Array(10).fill("."));
  for (const [x, y] of cells) if (y >= 0) rows[y][x] = "#";
  return rows.map((row) => row.join(""));
}

/** The left column and top row of the highest thing in the well. */
export function pieceOnScreen(handheld) {
  const rows = wellOnScreen(handheld);
  const row = rows.findIndex((text) => text.includes("#"));
  const gap = rows.findIndex((text, index) => index > row && !text.includes("#"));
  const columns = rows.slice(row, gap < 0 ? 20 : gap).map((text) => text.indexOf("#"));
  return { column: Math.min(...columns), row };
}
