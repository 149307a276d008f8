import { BLACK, LARGE, makeSprite, MONO, plotSprite, rgb } from "espruino-arcade/game";
const [RED, PATH] = [rgb(232, 40, 56), rgb(255, 224, 0)];

// prettier-ignore
export const icon = makeSprite([
  "rrr.....",
  "rrryyyy.",
  "rrr...y.",
  "......y.",
  "......y.",
  ".....rrr",
  ".....rrr",
  ".....rrr",
], { r: RED, y: LARGE || MONO ? PATH : BLACK });

/** Whether a face covers the pixel that lies so far from its tile's middle. */
const FACES: Record<string, [colour: number, covers: (x: number, y: number) => boolean]> = {
  h: [RED, (x, y) => Math.hypot(Math.abs(x) - 2, y + 2) < 2.5 || (y >= -1 && Math.abs(x) + y < 4.5)],
  d: [rgb(40, 104, 224), (x, y) => Math.abs(x) + Math.abs(y) < 5],
  o: [rgb(248, 144, 16), (x, y) => Math.hypot(x, y) < 4.5],
  t: [rgb(24, 144, 56), (x, y) => y < 4 && Math.abs(x) * 2 < y + 6],
};
const TILES = ["h  t", "do d", "toh "];
const PITCH = 14;

export const cover = plotSprite(56, 42, (x, y) => {
  const face = FACES[TILES[Math.floor(y / PITCH)][Math.floor(x / PITCH)]];
  const [across, down] = [x % PITCH, y % PITCH];
  if (face && Math.max(across, down) < PITCH - 1)
    return face[1](across - 6, down - 6) ? face[0] : rgb(232, 224, 200);
  const isPath = (y >> 1 === 3 && x < 36) || (x >> 1 === 17 && y > 5 && y < 28);
  return isPath ? PATH : rgb(8, 64, 56);
});
