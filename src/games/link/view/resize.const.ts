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
  /** For each new row or column, the fine ones that it overlaps, and by how much. */
  const overlaps = Array.from({ length: side }, (_, pixel) =>
    fine
      .map((_, at) => ({ at, share: Math.min((pixel + 1) * step, at + 1) - Math.max(pixel * step, at) }))
      .filter(({ share }) => share > 0),
  );
  const shares = new Map<Pixel, number>();
  return plotSprite(side, side, (x, y) => {
    shares.clear();
    for (const row of overlaps[y])
      for (const column of overlaps[x]) {
        const colour = fine[row.at][column.at];
        shares.set(
          colour,
          (shares.get(colour) ?? 0) + row.share * column.share * (colour === outline ? 1.1 : 1),
        );
      }
    return [...shares].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
  });
}
