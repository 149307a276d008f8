import { noWork } from "../cost/work.ts";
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
  /** Where the filling is counted. */
  work = noWork();

  constructor(
    readonly width: number,
    readonly height: number,
    readonly bpp: number,
    /** Whether the first of the pixels that share a byte is in its low bits. */
    private readonly lowBitsFirst = false,
    buffer?: ArrayBuffer,
    /** Whether a byte holds eight pixels of a column, and not of a row. */
    private readonly hasVerticalBytes = false,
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
    const { width } = this;
    this.setAt(this.hasVerticalBytes ? ((y >> 3) * width + x) * 8 + (y & 7) : y * width + x, colour);
  }

  private setAt(index: number, colour: number): void {
    const { bytes, bpp } = this;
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

  markModified(x1: number, y1: number, x2: number, y2: number): void {
    const area = (this.modified ??= { x1, y1, x2, y2 });
    area.x1 = Math.min(area.x1, x1);
    area.y1 = Math.min(area.y1, y1);
    area.x2 = Math.max(area.x2, x2);
    area.y2 = Math.max(area.y2, y2);
  }

  /** Swapped corners are sorted, so there is no empty rectangle. */
  fill(xa: number, ya: number, xb: number, yb: number, colour: number): void {
    const { clip, width } = this;
    const x1 = Math.max(Math.min(xa, xb), clip.x1);
    const y1 = Math.max(Math.min(ya, yb), clip.y1);
    const x2 = Math.min(Math.max(xa, xb), clip.x2);
    const y2 = Math.min(Math.max(ya, yb), clip.y2);
    this.work.pixelChecked++;
    if (x1 > x2 || y1 > y2) return;
    this.countFill(x1, x2 + 1, y2 - y1 + 1);
    this.markModified(x1, y1, x2, y2);
    for (let y = y1; y <= y2; y++) {
      if (this.hasVerticalBytes) for (let x = x1; x <= x2; x++) this.set(x, y, colour);
      else this.fillRun(y * width + x1, y * width + x2 + 1, colour);
    }
  }

  private countFill(left: number, right: number, rows: number): void {
    const { work, bpp } = this;
    const bytes = bpp > 1 || this.hasVerticalBytes ? 0 : Math.max(0, (right >> 3) - ((left + 7) >> 3));
    work.rowFilled += rows;
    if (bpp > 8) work.colourPixelFilled += rows * (right - left);
    else work.monoPixelFilled += rows * (right - left - bytes * 8);
    work.monoByteFilled += rows * bytes;
  }

  /** Sets the pixels from index `start` up to `end`, by whole bytes where it can. */
  private fillRun(start: number, end: number, colour: number): void {
    const { bytes, bpp } = this;
    if (bpp === 16) {
      for (let at = start * 2; at < end * 2; at += 2) {
        bytes[at] = colour >> 8;
        bytes[at + 1] = colour;
      }
      return;
    }
    while (start < end && (start * bpp) & 7) this.setAt(start++, colour);
    while (start < end && (end * bpp) & 7) this.setAt(--end, colour);
    const mask = (1 << bpp) - 1;
    const repeated = (colour & mask) * (255 / mask);
    for (let at = (start * bpp) >> 3; at < (end * bpp) >> 3; at++) bytes[at] = repeated;
  }
}
