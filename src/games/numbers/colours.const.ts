import { DARK, forColours, LIGHT, rgb } from "espruino-arcade/game";

type Shade = [red: number, green: number, blue: number];

/** Each name's shade in full colour, and among eight colours. */
const NAMED: [name: string, full: Shade, pure: Shade][] = [
  ["Black", [16, 20, 32], [0, 0, 0]],
  ["White", [248, 248, 240], [255, 255, 255]],
  ["Red", [208, 48, 40], [255, 0, 0]],
  ["Yellow", [255, 208, 72], [255, 255, 0]],
  ["Green", [96, 200, 104], [0, 255, 0]],
  ["Cyan", [112, 216, 232], [0, 255, 255]],
  ["Blue", [32, 80, 192], [0, 0, 255]],
  ["Pink", [248, 144, 200], [255, 0, 255]],
];

export const COLOUR_NAMES = NAMED.map(([name]) => name).join();
export const COLOURS = forColours({
  full: NAMED.map(([, full]) => rgb(full[0], full[1], full[2])),
  eight: NAMED.map(([, , pure]) => rgb(pure[0], pure[1], pure[2])),
  mono: [DARK, LIGHT],
});

/** WCAG 2's relative luminance, and its least contrast for large text. */
const LEAST_CONTRAST = 3;
function luminance(shade: Shade): number {
  const [red, green, blue] = shade.map((level) =>
    level <= 10 ? level / 255 / 12.92 : Math.pow((level / 255 + 0.055) / 1.055, 2.4),
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function standsOut(text: Shade, tile: Shade): boolean {
  const ratio = (luminance(text) + 0.05) / (luminance(tile) + 0.05);
  return Math.max(ratio, 1 / ratio) >= LEAST_CONTRAST;
}

/** For each tile colour, a bit for each text colour that can be read on it: on both screens, as saves move. */
export const READABLE = NAMED.map((tile) =>
  NAMED.reduce(
    (bits, text, index) =>
      standsOut(text[1], tile[1]) && standsOut(text[2], tile[2]) ? bits | (1 << index) : bits,
    0,
  ),
);
