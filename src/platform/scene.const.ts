// Prepares the parts of a screen that never change, so that the board has little to work out and to send.
import { HAS_FRAME, WHITE } from "./device.const";
import { textWidth } from "./words";
import { packBytes, packWords } from "./pack.const";
import type { Area, Box, Part } from "./screen";
import { FACE, SHADOW } from "./theme.const";

/**
 * An overlap of fewer pixels than this is simply painted twice. Cutting it out would take extra windows of
 * the display, which cost about as much time.
 */
const CHEAP_OVERLAP = 3000;

/** An area that the game paints by itself, and the scene may therefore leave out. */
type Hole = Area;

const AREA_LENGTH: Area["length"] = 4;
const isHole = (layer: Part | Hole): boolean => layer.length === AREA_LENGTH;
const isText = (part: Part): boolean => typeof part[part.length - 1] === "string";

/** The rectangles of `part` that lie outside `cover`. */
function around(part: Part, cover: Part | Hole): Part[] {
  const [x, y, width, height, colour] = part;
  const [coverX, coverY, coverWidth, coverHeight] = cover;
  const [left, top] = [Math.max(x, coverX), Math.max(y, coverY)];
  const right = Math.min(x + width, coverX + coverWidth);
  const bottom = Math.min(y + height, coverY + coverHeight);
  if (isText(part) || right <= left || (right - left) * (bottom - top) < CHEAP_OVERLAP) return [part];
  const sides: Part[] = [
    [x, y, left - x, height, colour],
    [left, y, right - left, top - y, colour],
    [left, bottom, right - left, y + height - bottom, colour],
    [right, y, x + width - right, height, colour],
  ];
  return sides.filter(([, , sideWidth, sideHeight]) => sideWidth && sideHeight);
}

/**
 * Packs a scene for `drawScene`. Later parts lie on top of earlier ones, and text lies on top of everything.
 * The result starts with a byte that counts the plain parts. Five 16-bit numbers follow for each of those,
 * and then the parts with text as JSON.
 */
export function makeScene(layers: (Part | Hole)[]): string {
  let parts: Part[] = [];
  layers.forEach((layer) => {
    if (!HAS_FRAME) parts = ([] as Part[]).concat(...parts.map((part) => around(part, layer)));
    if (!isHole(layer)) parts.push(layer as Part);
  });
  const plain = parts.filter((part) => !isText(part));
  const texts = JSON.stringify(parts.filter(isText));
  return packBytes([plain.length]) + plain.map((part) => packWords(part as number[])).join("") + texts;
}

/** Centres text in a box whose paper the scene has already painted. Only the text's own area is sent. */
export function caption([x, y, width, height, paper, ink, scale]: Box, text: string): Part {
  const textPixels = textWidth(text) * scale;
  const [left, top] = [x + (width >> 1) - (textPixels >> 1), y + ((height + 1) >> 1) - scale * 4];
  return [left, top, textPixels, 8 * scale, paper, ink, scale, text];
}

/** A box's own area in its paper's colour. */
export function paperOf([x, y, width, height, paper]: Box): Part {
  return [x, y, width, height, paper];
}

/** A raised button or panel. */
export function raised([x, y, width, height]: Area): Part[] {
  return [
    [x, y, width, height, SHADOW],
    [x, y, width - 1, height - 1, WHITE],
    [x + 1, y + 1, width - 2, height - 2, FACE],
  ];
}
