import { BLACK, WHITE, makeSprite, rgb } from "espruino-arcade/game";

const COLOURS = { a: WHITE, b: BLACK, c: rgb(255, 0, 0), d: rgb(0, 255, 0), e: rgb(0, 0, 255) };

const square = (side: number, letters: string): string =>
  makeSprite(
    Array.from({ length: side }, (_, row) => letters.repeat(side + 1).substr(row % letters.length, side)),
    COLOURS,
  );

export const SMALL = square(6, "abcde");
export const SOLID = square(24, "abcde");
export const SPARSE = square(24, "...a....b...c..");
export const TWO_COLOURS = square(32, "ab");
