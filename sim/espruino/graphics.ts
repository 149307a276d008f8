import { toBytes } from "./bytes.ts";
import { parseImage, parseImageBytes, readPixel, type Image } from "./image.ts";
import { Surface, type Area } from "./surface.ts";

interface Font {
  bitmap: Uint8Array;
  firstChar: number;
  widths: Uint8Array | number;
  height: number;
  scale: number;
}

function whole(...values: number[]): void {
  if (!values.every(Number.isInteger))
    throw new Error(`Graphics needs whole numbers, not ${values.join(", ")}`);
}

/** The calls of Espruino's Graphics that every supported board has and draws alike. Any other call throws. */
export class Graphics {
  #ink = -1;
  #paper = 0;
  #font?: Font;
  #alignX = -1;
  readonly #surface: Surface;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  static createArrayBuffer(
    width: number,
    height: number,
    bpp: number,
    options: { msb?: boolean; vertical_byte?: boolean; buffer?: ArrayBuffer },
  ): Graphics {
    whole(width, height);
    if (width < 1 || height < 1) throw new Error("Invalid Size");
    if (![1, 2, 4, 8, 16].includes(bpp)) throw new Error("Invalid BPP");
    if (options.msb !== !options.vertical_byte)
      throw new Error("State msb: true, or vertical_byte with msb: false");
    return new Graphics(new Surface(width, height, bpp, options.vertical_byte, options.buffer));
  }

  get buffer(): ArrayBufferLike {
    return this.#surface.bytes.buffer;
  }

  setColor(colour: number): this {
    whole(colour);
    this.#ink = colour;
    return this;
  }

  setBgColor(colour: number): this {
    whole(colour);
    this.#paper = colour;
    return this;
  }

  setClipRect(x1: number, y1: number, x2: number, y2: number): this {
    const { width, height } = this.#surface;
    whole(x1, y1, x2, y2);
    if (x1 < 0 || y1 < 0 || x2 >= width || y2 >= height || x1 > x2 || y1 > y2) {
      throw new Error(`The area ${[x1, y1, x2, y2].join(", ")} is empty or off the screen`);
    }
    this.#surface.clip = { x1, y1, x2, y2 };
    return this;
  }

  fillRect(x1: number, y1: number, x2: number, y2: number): this {
    whole(x1, y1, x2, y2);
    this.#surface.fill(x1, y1, x2, y2, this.#ink);
    return this;
  }

  drawRect(x1: number, y1: number, x2: number, y2: number): this {
    return this.fillRect(x1, y1, x2, y1)
      .fillRect(x2, y1, x2, y2)
      .fillRect(x1, y2, x2, y2)
      .fillRect(x1, y1, x1, y2);
  }

  drawImage(image: unknown, x: number, y: number, options?: { scale: number }): this {
    whole(x, y);
    // Espruino steps through a scaled image in 256ths of a pixel, times a cosine that is not quite 1 on every board.
    const [step, otherStep] = [1, 0.99995].map((cosine) =>
      Math.floor((256 * cosine) / (options?.scale ?? 1)),
    );
    if (options && (step !== otherStep || 256 % step))
      throw new Error("Boards scale exactly only by just under a power of two");
    this.#blit(parseImage(image), x, y, 256 / step);
    return this;
  }

  #blit(
    { width, height, bpp, transparent, palette, pixels }: Image,
    left: number,
    top: number,
    scale: number,
  ): void {
    const surface = this.#surface;
    const colours = palette ?? (bpp === 1 ? [this.#paper, this.#ink] : undefined);
    if (!colours && bpp !== surface.bpp)
      throw new Error("Boards have no default palettes: give the image its own");
    const area = surface.clipped(left, top, left + width * scale - 1, top + height * scale - 1);
    // Espruino marks even an image that is wholly clipped away.
    surface.markModified(area);
    for (let y = area.y1; y <= area.y2; y++) {
      const row = Math.floor((y - top) / scale) * width;
      for (let x = area.x1; x <= area.x2; x++) {
        const value = readPixel(pixels, row + Math.floor((x - left) / scale), bpp);
        if (value !== transparent) surface.set(x, y, colours ? colours[value] : value);
      }
    }
  }

  setFontCustom(bitmap: string, firstChar: number, widths: string | number, size: number): this {
    const font = { firstChar, height: size & 255, scale: size >> 8 || 1 };
    this.#font = {
      ...font,
      bitmap: toBytes(bitmap),
      widths: typeof widths === "string" ? toBytes(widths) : widths,
    };
    return this;
  }

  setFontAlign(x: number, y: number): this {
    if (y !== -1) throw new Error("Only top alignment is simulated");
    this.#alignX = x;
    return this;
  }

  drawString(text: string | number, left: number, top: number): this {
    const font = this.#font;
    whole(left, top);
    if (!font) throw new Error("The built-in fonts differ between boards: call setFontCustom first");
    const chars = toBytes(String(text));
    const { widths, firstChar, scale } = font;
    const widthOf = (char: number): number =>
      typeof widths === "number" ? widths : (widths[char - firstChar] ?? 0);
    let x = left;
    if (this.#alignX >= 0)
      x -= (chars.reduce((sum, char) => sum + widthOf(char) * scale, 0) * (this.#alignX + 1)) >> 1;
    for (let at = 0; at < chars.length;) {
      const char = chars[at++];
      if (char === 10) throw new Error("Line breaks are not simulated: draw each line");
      if (char) {
        this.#drawGlyph(font, char - firstChar, widthOf(char), x, top);
        x += widthOf(char) * scale;
      } else {
        const image = parseImageBytes(chars.subarray(at));
        this.#blit(image, x, top + Math.trunc((font.height * scale - image.height) / 2), 1);
        x += image.width;
        at += image.length;
      }
    }
    return this;
  }

  #drawGlyph(
    { bitmap, widths, height, scale }: Font,
    glyph: number,
    width: number,
    left: number,
    top: number,
  ): void {
    // Espruino drops a glyph that starts on the clip's last column.
    if (glyph < 0 || left >= this.#surface.clip.x2) return;
    const before =
      typeof widths === "number" ? widths * glyph : widths.subarray(0, glyph).reduce((a, b) => a + b, 0);
    for (let bit = 0; bit < width * height; bit++) {
      if (!readPixel(bitmap, before * height + bit, 1)) continue;
      const x = left + Math.floor(bit / height) * scale;
      const y = top + (bit % height) * scale;
      this.#surface.fill(x, y, x + scale - 1, y + scale - 1, this.#ink);
    }
  }

  getModified(reset: boolean): Area | undefined {
    const area = this.#surface.modified;
    if (reset) this.#surface.modified = undefined;
    return area && area.x1 <= area.x2 ? { ...area } : undefined;
  }
}
