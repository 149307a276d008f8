import { BLACK, LARGE, makeSprite, MONO, plotSprite, rgb, WHITE } from "espruino-arcade/game";
const [SUN, HILL] = [rgb(255, 224, 96), rgb(40, 160, 72)];

// prettier-ignore
export const icon = makeSprite([
  "wwwwwwww",
  "wbbbbybw",
  "wbbbbbbw",
  "wbbgbbbw",
  "wbgggbgw",
  "wggggggw",
  "wwwwwwww",
  "........",
], { w: LARGE || MONO ? WHITE : BLACK, b: MONO ? BLACK : rgb(72, 152, 240), y: SUN, g: HILL });

function landscape(x: number, y: number): number {
  if (y > 33 + 3 * Math.sin(x / 7)) return HILL;
  if (y > 14 + Math.abs(x - 16) * 0.9) return y < 21 ? WHITE : rgb(96, 88, 144);
  if (Math.hypot(x - 40, y - 13) < 8) return SUN;
  return [rgb(72, 136, 232), rgb(112, 168, 240), rgb(168, 200, 248), rgb(248, 208, 176)][Math.floor(y / 10)];
}

const PITCH = 14;

/** The last tile is missing, and its neighbour is on its way into the gap. */
export const cover = plotSprite(56, 42, (x, y) => {
  const from = y >= 2 * PITCH && x >= 2 * PITCH ? x - 5 : x;
  const isGap = from !== x && (from < 2 * PITCH || from >= 3 * PITCH);
  return isGap || from % PITCH === PITCH - 1 || y % PITCH === PITCH - 1 ? BLACK : landscape(from, y);
});
