// Turns each PNG among the sources into a module that exports it as a sprite.
import { UserError } from "../../user-error.ts";
import { cached, digest, digestBuildCode } from "../cache.ts";
import { GAME_IMPORT, isPng, moduleOfPng, monoVersionOf, type Sources } from "./sources.ts";

const LONGEST_SIDE = 512;
/** A character for each place in a sprite's palette. Transparent pixels take one of them. */
const MARKS = "abcdefghijklmnop";
const HALF_OPAQUE = 128;

interface Decoded {
  /** An expression that makes the sprite. */
  source: string;
  /** How many colours the file has, and how many of them are left. */
  colours: [number, number];
}

/** Each pixel as "red,green,blue", or "" if it is transparent. */
function coloursIn(rgba: Buffer): string[] {
  return Array.from({ length: rgba.length / 4 }, (_, at) =>
    rgba[at * 4 + 3] < HALF_OPAQUE ? "" : rgba.subarray(at * 4, at * 4 + 3).join(),
  );
}

const countColours = (pixels: string[]): number => new Set(pixels.filter(Boolean)).size;

async function decode(png: Buffer): Promise<Decoded> {
  const { default: sharp } = await import("sharp");
  const { width, height } = await sharp(png).metadata();
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new UserError(
      `it is ${width}x${height}, and a picture's sides may be ${LONGEST_SIDE} pixels. Make it smaller`,
    );
  const read = async (file: Buffer): Promise<string[]> =>
    coloursIn(await sharp(file).toColourspace("srgb").ensureAlpha().raw().toBuffer());
  const original = await read(png);
  let pixels = original;
  if (new Set(original).size > MARKS.length) {
    // Each pixel is made wholly clear or opaque first, or the soft edges would use up the palette.
    const hard = original.flatMap((colour) =>
      colour ? [...colour.split(",").map(Number), 255] : [0, 0, 0, 0],
    );
    pixels = await read(
      await sharp(Buffer.from(hard), { raw: { width, height, channels: 4 } })
        .png({ palette: true, colours: MARKS.length, dither: 0 })
        .toBuffer(),
    );
  }
  const palette = [...new Set(pixels)];
  const marks = pixels.map((colour) => MARKS[palette.indexOf(colour)]).join("");
  const legend = palette.map(
    (colour, place) => `${MARKS[place]}: ${colour ? `rgb(${colour})` : "undefined"}`,
  );
  return {
    source: `read(${width}, "${marks}", {${legend}})`,
    colours: [countColours(original), countColours(pixels)],
  };
}

function decoded(path: string, base64: string): Promise<Decoded> {
  return cached(digest(digestBuildCode(), "png", base64), () => decode(Buffer.from(base64, "base64"))).catch(
    (error: unknown) => {
      throw new UserError(
        `${path}: ${error instanceof UserError ? error.message : "it is damaged, or is no picture. Save it again as a PNG"}.`,
      );
    },
  );
}

async function moduleOf(path: string, sources: Sources): Promise<string> {
  const monoPath = monoVersionOf(path) in sources ? monoVersionOf(path) : undefined;
  const { source } = await decoded(path, sources[path]);
  return `import * as game from "${GAME_IMPORT}";
const rgb = (red: number, green: number, blue: number): number => game.rgb(red, green, blue);
const read = (width: number, marks: string, legend: Record<string, number | undefined>): game.Sprite =>
  game.plotSprite(width, marks.length / width, (x, y) => legend[marks[y * width + x]]);
export default ${monoPath ? `game.MONO ? ${(await decoded(monoPath, sources[monoPath])).source} : ` : ""}${source};`;
}

export async function withPngModules(sources: Sources): Promise<Sources> {
  const entries = Object.entries(sources).map(async ([path, text]) =>
    isPng(path) ? [moduleOfPng(path), await moduleOf(path, sources)] : [path, text],
  );
  return Object.fromEntries(await Promise.all(entries));
}

/** A sentence for each picture that had too many colours to keep. */
export async function warningsOfPngs(sources: Sources): Promise<string[]> {
  const warnings: string[] = [];
  for (const path of Object.keys(sources).filter(isPng)) {
    const [had, left] = (await decoded(path, sources[path])).colours;
    if (had > left)
      warnings.push(
        `${path} has ${had} colours, which the build has changed to ${left}. To choose them yourself, keep to 16, or to 15 if any pixel is transparent.`,
      );
  }
  return warnings;
}
