// A game's pictures for the Start menu. They lie at the start of its data file, where the shell finds them without running it.
import { rgb } from "./colour";
import type { Description } from "./description";
import { LARGE, MONO, WHITE } from "./device.const";
import { packStencil } from "./pack.const";
import { colourAt, plot, plotSprite } from "./sheets.const";
import { makeSprite, spriteHeight, spriteWidth, type Sprite } from "./sprite";
import { TEXT_SCALE } from "./theme.const";
import { packImages } from "./tiles.const";

export const ICON_SIDE = 8 * TEXT_SCALE;
export const [COVER_WIDTH, COVER_HEIGHT] = [56, 42];

// prettier-ignore
const CARTRIDGE = makeSprite([
  ".######.",
  ".#yyyy#.",
  ".#yyyy#.",
  ".#yyyy#.",
  ".######.",
  ".######.",
  "..#.#.#.",
  "........",
], { "#": MONO ? WHITE : rgb(96, 104, 128), y: MONO ? 0 : rgb(255, 208, 64) });

/** Scaled to fit, in the middle. Its first colour fills what is left, if it has no place for a transparent one. */
function fitted(sprite: Sprite, width: number, height: number): Sprite {
  const [ownWidth, ownHeight] = [spriteWidth(sprite), spriteHeight(sprite)];
  const fit = Math.min(width / ownWidth, height / ownHeight);
  const scale = Math.floor(fit) || fit;
  const colours = new Set(plot(ownWidth, ownHeight, (x, y) => colourAt(sprite, x, y)));
  const margin = colours.size < 16 || colours.has(undefined) ? undefined : colourAt(sprite, 0, 0);
  return plotSprite(
    width,
    height,
    (x, y) =>
      colourAt(
        sprite,
        (x + 0.5 - width / 2) / scale + ownWidth / 2,
        (y + 0.5 - height / 2) / scale + ownHeight / 2,
      ) ?? margin,
  );
}

function packIcon(icon: Sprite): string {
  const small = fitted(icon, ICON_SIDE, ICON_SIDE);
  const marks = plot(ICON_SIDE, ICON_SIDE, (x, y) => (colourAt(small, x, y) ? "#" : ".")).join("");
  return MONO ? packStencil(marks.match(/.{8}/g) as string[]) : small;
}

export const ICON_BYTES = packIcon(CARTRIDGE).length;

/** Only a large screen has room for the cover. With four colours it takes half the bytes. */
export const packListing = ({ icon = CARTRIDGE, cover = icon }: Description): string =>
  packIcon(icon) + (LARGE ? packImages([fitted(cover, COVER_WIDTH, COVER_HEIGHT)])[0] : "");
