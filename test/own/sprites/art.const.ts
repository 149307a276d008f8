import { HEIGHT, makeScenery, MONO, plotSprite, rgb, WHITE, WIDTH, type Sprite } from "espruino-arcade/game";

export const SIDE = MONO ? 8 : 16;
const speckled = (seed: number): Sprite =>
  plotSprite(SIDE, SIDE, (x, y) =>
    (x * seed + y * 3) % 5 ? rgb(0, 40 * (x % 3), 60) : rgb(200, 200, 40 * seed),
  );
export const SCENERY = makeScenery({ " ": rgb(0, 0, 60), a: speckled(1), b: speckled(2) });

const mapOf = (pattern: string): string[] =>
  Array.from({ length: Math.floor(HEIGHT / SIDE) }, (_, row) =>
    pattern.repeat(20).substr(2 * row, Math.floor(WIDTH / SIDE)),
  );
/** In the first, a fifth of the cells have a picture. In the second they all do. */
export const MAPS = [mapOf("a    b    "), mapOf("aabab")];

const isOnRing = (x: number, y: number): boolean =>
  Math.abs(Math.hypot(x - (SIDE - 1) / 2, y - (SIDE - 1) / 2) - SIDE / 3) < SIDE / 6;
export const RING = plotSprite(SIDE, SIDE, (x, y) => (isOnRing(x, y) ? WHITE : undefined));
