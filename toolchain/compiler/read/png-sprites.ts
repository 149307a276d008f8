// Turns each PNG among the sources into a module that exports it as a sprite.
import { UserError } from "../../user-error.ts";
import { GAME_IMPORT, isPng, moduleOfPng, type Sources } from "./sources.ts";

const LONGEST_SIDE = 255;
/** A character for each colour that a sprite may have. */
const MARKS = "abcdefghijklmno";
const HALF_OPAQUE = 128;

/** Each pixel as "red,green,blue", or "" if it is transparent. */
async function pixelsOf(png: Buffer): Promise<string[][]> {
  const { default: sharp } = await import("sharp");
  const { width, height } = await sharp(png).metadata();
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new UserError(
      `it is ${width}x${height}, and a sprite's sides may be ${LONGEST_SIDE} pixels. Make it smaller`,
    );
  // One more row makes sure that one of the palette's colours is the transparent one.
  const reduced = await sharp(png)
    .ensureAlpha()
    .extend({ bottom: 1, background: "transparent" })
    .png({ palette: true, colours: MARKS.length + 1, dither: 0 })
    .toBuffer();
  const rgba = await sharp(reduced).ensureAlpha().raw().toBuffer();
  const colourAt = (at: number): string =>
    rgba[at + 3] < HALF_OPAQUE ? "" : rgba.subarray(at, at + 3).join();
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colourAt((y * width + x) * 4)),
  );
}

/** A picture with no transparent pixel can come out with one colour too many. Its rarest then takes the nearest one. */
function withFewEnoughColours(pixels: string[][]): string[][] {
  const counts = new Map<string, number>();
  for (const colour of pixels.flat().filter(Boolean)) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  if (counts.size <= MARKS.length) return pixels;
  const [rarest, ...others] = [...counts].sort(([, one], [, other]) => one - other).map(([colour]) => colour);
  const distance = (colour: string): number =>
    Math.hypot(...colour.split(",").map((level, at) => +level - +rarest.split(",")[at]));
  const [nearest] = others.sort((one, other) => distance(one) - distance(other));
  return pixels.map((row) => row.map((colour) => (colour === rarest ? nearest : colour)));
}

async function moduleOf(path: string, base64: string): Promise<string> {
  const pixels = await pixelsOf(Buffer.from(base64, "base64"))
    .then(withFewEnoughColours)
    .catch((error: unknown) => {
      throw new UserError(
        `${path}: ${error instanceof UserError ? error.message : "it is damaged, or is no picture. Save it again as a PNG"}.`,
      );
    });
  const colours = [...new Set(pixels.flat())].filter(Boolean);
  const rows = pixels.map((row) => row.map((colour) => MARKS[colours.indexOf(colour)] ?? ".").join(""));
  const legend = colours.map((colour, index) => `${MARKS[index]}: rgb(${colour})`);
  return `import { makeSprite, rgb } from "${GAME_IMPORT}"; export default makeSprite(${JSON.stringify(rows)}, {${legend}});`;
}

export async function withPngModules(sources: Sources): Promise<Sources> {
  const entries = Object.entries(sources).map(async ([path, text]) =>
    isPng(path) ? [moduleOfPng(path), await moduleOf(path, text)] : [path, text],
  );
  return Object.fromEntries(await Promise.all(entries));
}
