import { countImage } from "../cost/images.ts";
import type { Work } from "../cost/work.ts";
import { toBytes } from "./bytes.ts";
import { parseImage, parseImageBytes, readPixel, type Image } from "./image.ts";
import { linePoints, quarterCircle } from "./outlines.ts";
import { Surface, type Area } from "./surface.ts";

interface Font {
  bitmap: Uint8Array;
  firstChar: number;
  widths: Uint8Array | number;
  height: number;
  scale: number;
}

const widthOf = ({ widths, firstChar }: Font, char: number): number =>
  typeof widths === "number" ? widths : (widths[char - firstChar] ?? 0);

function columnsBefore({ widths }: Font, glyph: number): number {
  if (typeof widths === "number") return widths * glyph;
  let columns = 0;
  for (let earlier = 0; earlier < glyph; earlier++) columns += widths[earlier] ?? 0;
  return columns;
}

function whole(...values: number[]): void {
  if (!values.every(Number.isInteger))
    throw new Error(`Graphics needs whole numbers, not ${values.join(", ")}`);
}

/** Espruino drops the fraction of a coordinate. */
function truncated(...values: number[]): number[] {
  if (!values.every(Number.isFinite)) throw new Error(`Graphics needs numbers, not ${values.join(", ")}`);
  return values.map((value) => value | 0);
}

/** The calls of Espruino's Graphics that every supported board has and draws alike. Any other call throws. */
export class Graphics {
  #ink = -1;
  #paper = 0;
  #font?: Font;
  #alignX = -1;
  /** Whether x runs down the buffer and y along it. The clip and the modified area stay the buffer's. */
  #transposed = false;
  readonly #surface: Surface;
  readonly #work: Work;

  constructor(surface: Surface, work: Work) {
    this.#surface = surface;
    this.#work = surface.work = work;
  }

  static createArrayBuffer(
    work: Work,
    width: number,
    height: number,
    bpp: number,
    options: { msb?: boolean; buffer?: ArrayBuffer; vertical_byte?: boolean },
  ): Graphics {
    whole(width, height);
    if (width < 1 || height < 1) throw new Error("Invalid Size");
    if (![1, 2, 4, 8, 16].includes(bpp)) throw new Error("Invalid BPP");
    if (options.msb !== true && (options.msb !== false || bpp > 8))
      throw new Error("State msb: true, or for 8 bits or fewer msb: false");
    if (options.vertical_byte && (bpp > 1 || height % 8))
      throw new Error("vertical_byte needs 1 bit, and whole bytes");
    work.graphicsMade++;
    return new Graphics(
      new Surface(width, height, bpp, !options.msb, options.buffer, options.vertical_byte),
      work,
    );
  }

  /** Each call unpacks the object's state, and packs it again. */
  #done(): this {
    this.#work.graphicsCall++;
    return this;
  }

  get buffer(): ArrayBufferLike {
    return this.#surface.bytes.buffer;
  }

  setColor(colour: number): this {
    whole(colour);
    this.#ink = colour;
    return this.#done();
  }

  setBgColor(colour: number): this {
    whole(colour);
    this.#paper = colour;
    return this.#done();
  }

  setRotation(quarterTurns: number, reflect: boolean): this {
    if (quarterTurns !== 3 || !reflect) throw new Error("Only the turn that swaps x and y is simulated");
    this.#transposed = true;
    return this.#done();
  }

  /** An area of the drawing as the buffer has it, or the other way round. */
  #mapped({ x1, y1, x2, y2 }: Area): Area {
    return this.#transposed ? { x1: y1, y1: x1, x2: y2, y2: x2 } : { x1, y1, x2, y2 };
  }

  #fill(x1: number, y1: number, x2: number, y2: number, colour: number): void {
    if (this.#transposed) this.#surface.fill(y1, x1, y2, x2, colour);
    else this.#surface.fill(x1, y1, x2, y2, colour);
  }

  setClipRect(x1: number, y1: number, x2: number, y2: number): this {
    const { width, height } = this.#surface;
    const clip = this.#mapped({ x1, y1, x2, y2 });
    whole(x1, y1, x2, y2);
    if (x1 < 0 || y1 < 0 || clip.x2 >= width || clip.y2 >= height || x1 > x2 || y1 > y2) {
      throw new Error(`The area ${[x1, y1, x2, y2].join(", ")} is empty or off the screen`);
    }
    this.#surface.clip = clip;
    return this.#done();
  }

  fillRect(x1: number, y1: number, x2: number, y2: number): this {
    [x1, y1, x2, y2] = truncated(x1, y1, x2, y2);
    this.#fill(x1, y1, x2, y2, this.#ink);
    return this.#done();
  }

  drawRect(x1: number, y1: number, x2: number, y2: number): this {
    [x1, y1, x2, y2] = truncated(x1, y1, x2, y2);
    for (const y of [y1, y2]) this.#fill(x1, y, x2, y, this.#ink);
    for (const x of [x1, x2]) this.#fill(x, y1, x, y2, this.#ink);
    return this.#done();
  }

  // Lines and circles are worked out in the buffer's own coordinates, and are not quite the same when turned.
  drawLine(x1: number, y1: number, x2: number, y2: number): this {
    [x1, y1, x2, y2] = truncated(x1, y1, x2, y2);
    const ends = this.#mapped({ x1, y1, x2, y2 });
    for (const [x, y] of linePoints([ends.x1, ends.y1], [ends.x2, ends.y2]))
      this.#surface.fill(x, y, x, y, this.#ink);
    return this.#done();
  }

  /** Gives the circle's centre in the buffer, and a quarter of it. */
  #circle(...values: number[]): [number, number, number[][]] {
    const [x, y, radius] = truncated(...values);
    const [centreX, centreY] = this.#transposed ? [y, x] : [x, y];
    return [centreX, centreY, quarterCircle(Math.abs(radius))];
  }

  drawCircle(x: number, y: number, radius: number): this {
    const [centreX, centreY, quarter] = this.#circle(x, y, radius);
    for (const [right, down] of quarter.filter(([, down]) => down >= 0))
      for (const column of [centreX - right, centreX + right])
        for (const row of [centreY - down, centreY + down])
          this.#surface.fill(column, row, column, row, this.#ink);
    return this.#done();
  }

  /** Each row is as wide as the outline is where it has just left that row. */
  fillCircle(x: number, y: number, radius: number): this {
    const [centreX, centreY, quarter] = this.#circle(x, y, radius);
    quarter.slice(1).forEach(([right], before) => {
      for (const row of [centreY - quarter[before][1], centreY + quarter[before][1]])
        this.#surface.fill(centreX - right, row, centreX + right, row, this.#ink);
    });
    return this.#done();
  }

  drawImage(image: unknown, x: number, y: number, options?: { scale: number }): this {
    [x, y] = truncated(x, y);
    // Espruino steps through a scaled image in 256ths of a pixel, times a cosine that is not quite 1 on every board.
    const [step, otherStep] = [1, 0.99995].map((cosine) =>
      Math.floor((256 * cosine) / (options?.scale ?? 1)),
    );
    if (options && (step !== otherStep || 256 % step))
      throw new Error("Boards scale exactly only by just under a power of two");
    if (options && this.#transposed)
      throw new Error("Espruino clips a scaled image wrongly on a turned screen");
    this.#blit(parseImage(image), x, y, 256 / step);
    return this.#done();
  }

  #blit(image: Image, left: number, top: number, scale: number): void {
    const { width, height, bpp, transparent, palette, pixels } = image;
    const surface = this.#surface;
    const colours = palette ?? (bpp === 1 ? [this.#paper, this.#ink] : undefined);
    if (!colours && bpp !== surface.bpp)
      throw new Error("Boards have no default palettes: give the image its own");
    const clip = this.#mapped(surface.clip);
    const area = {
      x1: Math.max(left, clip.x1),
      y1: Math.max(top, clip.y1),
      x2: Math.min(left + width * scale - 1, clip.x2),
      y2: Math.min(top + height * scale - 1, clip.y2),
    };
    // Espruino marks even an image that is wholly clipped away. On a turned screen it marks pixel by pixel.
    if (!this.#transposed) surface.markModified(area.x1, area.y1, area.x2, area.y2);
    let drawn = 0;
    for (let y = area.y1; y <= area.y2; y++) {
      const row = Math.floor((y - top) / scale) * width;
      for (let x = area.x1; x <= area.x2; x++) {
        const value = readPixel(pixels, row + Math.floor((x - left) / scale), bpp);
        if (value === transparent) continue;
        if (this.#transposed) {
          surface.markModified(y, x, y, x);
          surface.set(y, x, colours ? colours[value] : value);
        } else surface.set(x, y, colours ? colours[value] : value);
        drawn++;
      }
    }
    this.#work[surface.bpp > 8 ? "colourPixelSet" : "monoPixelSet"] += drawn;
    countImage(this.#work, image, { area, top, scale, drawn, isTurned: this.#transposed });
  }

  setFontCustom(bitmap: string, firstChar: number, widths: string | number, size: number): this {
    const font = { firstChar, height: size & 255, scale: size >> 8 || 1 };
    this.#font = {
      ...font,
      bitmap: toBytes(bitmap),
      widths: typeof widths === "string" ? toBytes(widths) : widths,
    };
    return this.#done();
  }

  setFontAlign(x: number, y: number): this {
    if (y !== -1) throw new Error("Only top alignment is simulated");
    this.#alignX = x;
    return this.#done();
  }

  #currentFont(): Font {
    if (!this.#font) throw new Error("The built-in fonts differ between boards: call setFontCustom first");
    return this.#font;
  }

  stringWidth(text: string | number): number {
    const font = this.#currentFont();
    return toBytes(String(text)).reduce((sum, char) => sum + widthOf(font, char) * font.scale, 0);
  }

  /** With `solid`, a glyph's blank pixels take the background colour. */
  drawString(text: string | number, left: number, top: number, solid = false): this {
    const font = this.#currentFont();
    [left, top] = truncated(left, top);
    let x = this.#alignX < 0 ? left : left - ((this.stringWidth(text) * (this.#alignX + 1)) >> 1);
    const chars = toBytes(String(text));
    for (let at = 0; at < chars.length;) {
      const char = chars[at++];
      if (char === 10) {
        if (this.#alignX >= 0)
          throw new Error("Line breaks in text are simulated only when it is aligned left");
        [x, top] = [left, top + font.height * font.scale];
        continue;
      }
      if (char) {
        this.#drawGlyph(font, char, x, top, solid);
        x += widthOf(font, char) * font.scale;
        continue;
      }
      if (this.#alignX >= 0) throw new Error("Images in text are simulated only when it is aligned left");
      const image = parseImageBytes(chars.subarray(at));
      this.#blit(image, x, top + Math.trunc((font.height * font.scale - image.height) / 2), 1);
      x += image.width;
      at += image.length;
    }
    return this.#done();
  }

  #drawGlyph(font: Font, char: number, left: number, top: number, solid: boolean): void {
    const { bitmap, height, scale } = font;
    const glyph = char - font.firstChar;
    const clip = this.#mapped(this.#surface.clip);
    const right = left + widthOf(font, char) * scale;
    this.#work.glyph++;
    if (typeof font.widths !== "number") this.#work.glyphWidthRead += Math.max(glyph, 0);
    // Espruino drops a glyph that starts on the clip's last column.
    if (glyph < 0 || left >= clip.x2 || right <= clip.x1 || top > clip.y2 || top + height * scale <= clip.y1)
      return;
    this.#work.glyphPixelRead += widthOf(font, char) * height;
    let bit = columnsBefore(font, glyph) * height;
    for (let x = left; x < right; x += scale) {
      for (let y = top; y < top + height * scale; y += scale, bit++) {
        const isSet = bitmap[bit >> 3] & (128 >> (bit & 7));
        if (!isSet && !solid) continue;
        this.#fill(x, y, x + scale - 1, y + scale - 1, isSet ? this.#ink : this.#paper);
        this.#work.glyphPixelSet++;
      }
    }
  }

  getModified(reset: boolean): Area | undefined {
    const area = this.#surface.modified;
    if (reset) this.#surface.modified = undefined;
    return area && area.x1 <= area.x2 ? { ...area } : undefined;
  }
}
