import type { Picture } from "../../sim/picture.ts";

/** A way to show pixels as characters. */
export interface Style {
  /** Pixels in one character. */
  across: number;
  down: number;
  /** From their bits, row by row, the first pixel lowest. */
  character(bits: number): string;
}

const BLOCKS: Style = { across: 1, down: 2, character: (bits) => " ▀▄█"[bits] };

/** Unicode numbers the dots down the left, down the right, and then along the bottom. */
const DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const BRAILLE: Style = {
  across: 2,
  down: 4,
  character: (bits) =>
    String.fromCharCode(DOTS.reduce((code, dot, n) => code + ((bits >> n) & 1) * dot, 0x2800)),
};

interface Size {
  width: number;
  height: number;
}

/** In characters, with a line under the screen for the keys. */
function roomFor({ width, height }: Size, style: Style): Size {
  return { width: width / style.across, height: height / style.down + 1 };
}

export const leastRoom = (screen: Size): Size => roomFor(screen, BRAILLE);

/** The largest that fits. */
export function chooseStyle(screen: Size, columns: number, rows: number): Style | undefined {
  return [BLOCKS, BRAILLE].find((style) => {
    const { width, height } = roomFor(screen, style);
    return width <= columns && height <= rows;
  });
}

/** Characters are inked where the picture is light, or else where it is dark. */
export function drawLines({ width, height, rgb }: Picture, style: Style, inkIsLight: boolean): string[] {
  const { across, down } = style;
  return Array.from({ length: height / down }, (_, row) => {
    let line = "";
    for (let left = 0; left < width; left += across) {
      let bits = 0;
      for (let n = 0; n < across * down; n++) {
        const at = (row * down + Math.floor(n / across)) * width + left + (n % across);
        if (rgb[at * 3] > 0 === inkIsLight) bits |= 1 << n;
      }
      line += style.character(bits);
    }
    return line;
  });
}
