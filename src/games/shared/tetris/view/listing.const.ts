// The three games' pictures for the Start menu, from rows of cells.
import { enlarge, makeSprite, MONO, plotSprite, WHITE, type Sprite } from "espruino-arcade/game";

/** A cell's inside, its lit edge and its shaded edge; or one plain colour. */
type Paints = Record<string, number[]>;

const CELL = 4;

/** The rows are 14 cells wide, and the last of their 11 is cut in half. */
export const coverOf = (rows: string[], paints: Paints): Sprite =>
  plotSprite(56, 42, (x, y) => {
    const [inside, lit = inside, shaded = lit] = paints[rows[Math.floor(y / CELL)][Math.floor(x / CELL)]];
    return x % CELL === CELL - 1 || y % CELL === CELL - 1 ? shaded : x % CELL && y % CELL ? inside : lit;
  });

/** Rows of four cells by four, each of which becomes two pixels square. */
export const iconOf = (rows: string[], colours: Record<string, number>): Sprite =>
  enlarge(
    makeSprite(rows, MONO ? Object.fromEntries(Object.keys(colours).map((mark) => [mark, WHITE])) : colours),
    2,
  );
