import type { Work } from "../cost/work.ts";
import { makePicture, type Display, type Picture } from "../picture.ts";
import type { BusListener } from "./buses.ts";
import { Graphics } from "./graphics.ts";
import { Surface } from "./surface.ts";

/** The global `g` of Pixl.js and Bangle.js. Its pixels reach the glass only when it is flipped. */
export class BuiltInScreen implements Display {
  revision = 0;
  readonly g: Graphics;
  private on = true;
  private readonly glass: Surface;

  constructor(
    width: number,
    height: number,
    bpp: number,
    private readonly colourOf: (value: number, x: number, y: number) => number,
    listener: BusListener,
    work: Work,
  ) {
    const surface = new Surface(width, height, bpp);
    const rowBytes = (width * bpp) / 8;
    this.glass = new Surface(width, height, bpp);
    this.g = Object.assign(new Graphics(surface, work), {
      flip: () => {
        const area = this.g.getModified(true);
        if (!area || area.y1 > area.y2) return;
        const rows = surface.bytes.subarray(area.y1 * rowBytes, (area.y2 + 1) * rowBytes);
        this.glass.bytes.set(rows, area.y1 * rowBytes);
        this.revision++;
        work.rowFlipped += area.y2 - area.y1 + 1;
        // Pixl.js sends whole bytes of eight rows, from a column that is a multiple of eight.
        work.pixelFlipped += ((area.y2 | 7) - (area.y1 & ~7) + 1) * (area.x2 - (area.x1 & ~7) + 1);
        listener(rows, area.y1);
      },
    });
  }

  setPower(on: boolean): void {
    this.on = on;
    this.revision++;
  }

  picture(): Picture {
    const { glass } = this;
    return makePicture(glass.width, glass.height, (x, y) =>
      this.colourOf(this.on ? glass.get(x, y) : 0, x, y),
    );
  }
}

/** A set pixel is dark. */
export const pixlColour = (value: number): number => (value ? 0 : 0xffffff);

const DITHER = [
  [1, 5],
  [7, 3],
];

/** Each channel is on or off, by its top three bits and its place in a 2x2 pattern. */
export function bangleColour(rgb565: number, x: number, y: number): number {
  const channel = (shift: number): number => (((rgb565 >> shift) & 7) + DITHER[y & 1][x & 1] >= 8 ? 255 : 0);
  return (channel(13) << 16) | (channel(8) << 8) | channel(2);
}
