// Enlarges pixel art by any amount, and rounds its steps off.
import { colourAt, plotSprite, spriteWidth, type Sprite } from "espruino-arcade/game";

type Pixel = number | undefined;

/** Doubles a square picture by the EPX rule: a corner takes the colour that both of its neighbours have. */
function double(rows: Pixel[][]): Pixel[][] {
  const at = (x: number, y: number): Pixel => rows[y]?.[x];
  const places = Array.from({ length: 2 * rows.length }, (_, place) => place);
  return places.map((row) =>
    places.map((column) => {
      const [x, y, stepX, stepY] = [column >> 1, row >> 1, column & 1 ? 1 : -1, row & 1 ? 1 : -1];
      const beside = at(x + stepX, y);
      const isCorner =
        beside === at(x, y + stepY) && beside !== at(x - stepX, y) && beside !== at(x, y - stepY);
      return isCorner ? beside : at(x, y);
    }),
  );
}

/** Each new pixel takes the colour that covers most of it. `outline` counts for more, so that thin lines stay whole. */
export function resize(square: Sprite, side: number, outline: number): Sprite {
  const places = Array.from({ length: spriteWidth(square) }, (_, place) => place);
  if (side === places.length) return square;
  const fine = double(places.map((y) => places.map((x) => colourAt(square, x, y))));
  const step = fine.length / side;
  const overlap = (pixel: number, finePixel: number): number =>
    Math.max(0, Math.min((pixel + 1) * step, finePixel + 1) - Math.max(pixel * step, finePixel));
  return plotSprite(side, side, (x, y) => {
    const shares = new Map<Pixel, number>();
    for (let row = Math.floor(y * step); row < (y + 1) * step; row++)
      for (let column = Math.floor(x * step); column < (x + 1) * step; column++) {
        const colour = fine[row]?.[column];
        const share = overlap(x, column) * overlap(y, row) * (colour === outline ? 1.1 : 1);
        shares.set(colour, (shares.get(colour) ?? 0) + share);
      }
    return [...shares].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
  });
}
