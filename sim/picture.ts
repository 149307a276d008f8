/** What a screen shows: three bytes a pixel, row by row. */
export interface Picture {
  width: number;
  height: number;
  rgb: Uint8Array;
}

export interface Display {
  /** Changes whenever the picture may have. */
  readonly revision: number;
  /** See chips/tft.ts. */
  reportsStrayPixels?: boolean;
  picture(): Picture;
}

/** `colourAt` gives 0xRRGGBB. */
export function makePicture(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number,
): Picture {
  const rgb = new Uint8Array(width * height * 3);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      rgb[at++] = colour >> 16;
      rgb[at++] = colour >> 8;
      rgb[at++] = colour;
    }
  }
  return { width, height, rgb };
}
