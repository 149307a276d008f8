import { readPixel } from "./image.ts";

export interface Area {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** A Graphics object's pixels, packed as Espruino packs them, with its clip and its modified area. */
export class Surface {
  readonly bytes: Uint8Array;
  clip: Area;
  modified?: Area;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly bpp: number,
    /** Whether the first of the pixels that share a byte is in its low bits. */
    private readonly lowBitsFirst = false,
    buffer?: ArrayBuffer,
  ) {
    const length = Math.ceil((width * height * bpp) / 8);
    this.bytes = new Uint8Array(buffer ?? new ArrayBuffer(length), 0, length);
    this.clip = { x1: 0, y1: 0, x2: width - 1, y2: height - 1 };
  }

  get(x: number, y: number): number {
    return readPixel(this.bytes, y * this.width + x, this.bpp);
  }

  /** Unclipped. The colour is masked to the depth. */
  set(x: number, y: number, colour: number): void {
    const { bytes, bpp, width } = this;
    const index = y * width + x;
    if (bpp === 16) {
      bytes[index * 2] = colour >> 8;
      bytes[index * 2 + 1] = colour;
      return;
    }
    const at = (index * bpp) >> 3;
    const shift = this.lowBitsFirst ? (index * bpp) & 7 : 8 - bpp - ((index * bpp) & 7);
    const mask = ((1 << bpp) - 1) << shift;
    bytes[at] = (bytes[at] & ~mask) | ((colour << shift) & mask);
  }

  /** The part of an area that is inside the clip. It may be inside out. */
  clipped(left: number, top: number, right: number, bottom: number): Area {
    const { x1, y1, x2, y2 } = this.clip;
    return {
      x1: Math.max(left, x1),
      y1: Math.max(top, y1),
      x2: Math.min(right, x2),
      y2: Math.min(bottom, y2),
    };
  }

  markModified({ x1, y1, x2, y2 }: Area): void {
    const old = this.modified ?? { x1, y1, x2, y2 };
    this.modified = {
      x1: Math.min(old.x1, x1),
      y1: Math.min(old.y1, y1),
      x2: Math.max(old.x2, x2),
      y2: Math.max(old.y2, y2),
    };
  }

  /** Swapped corners are sorted, so there is no empty rectangle. */
  fill(xa: number, ya: number, xb: number, yb: number, colour: number): void {
    const area = this.clipped(Math.min(xa, xb), Math.min(ya, yb), Math.max(xa, xb), Math.max(ya, yb));
    if (area.x1 > area.x2 || area.y1 > area.y2) return;
    this.markModified(area);
    const { bytes, width } = this;
    for (let y = area.y1; y <= area.y2; y++) {
      // Whole bytes can be copied from the first row, which makes a full-screen fill far quicker.
      const first = (area.y1 * width + area.x1) * 2;
      if (this.bpp === 16 && y > area.y1)
        bytes.copyWithin((y * width + area.x1) * 2, first, first + (area.x2 - area.x1 + 1) * 2);
      else for (let x = area.x1; x <= area.x2; x++) this.set(x, y, colour);
    }
  }
}
