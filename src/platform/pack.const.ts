// Turns pictures in the source into Espruino's binary strings, at build time.

export function packBytes(bytes: number[]): string {
  return bytes.map((byte) => String.fromCharCode(byte & 255)).join("");
}

/** Packs small values with the high bit first. Only the last byte is padded. */
export function packBits(values: number[], bitsEach: number): string {
  const bytes: number[] = [];
  values.forEach((value, index) => {
    const at = index * bitsEach;
    bytes[at >> 3] |= value << (8 - bitsEach - (at & 7));
  });
  return packBytes(bytes);
}

/** Packs 16-bit values with the low byte first. */
export function packWords(words: number[]): string {
  return words.map((word) => packBytes([word, word >> 8])).join("");
}

/** Turns each character of the picture into its place in `legend`, row by row. */
export function pixelsOf(picture: string[], legend: string): number[] {
  if (picture.some((row) => row.length !== picture[0].length)) throw new Error(`Ragged picture: ${picture}`);
  return picture
    .join("")
    .split("")
    .map((mark) => {
      if (legend.indexOf(mark) < 0) throw new Error(`"${mark}" is not in the legend "${legend}"`);
      return legend.indexOf(mark);
    });
}

/** A one-bit image: "#" takes the pen's colour and "." is transparent. */
export function packStencil(picture: string[]): string {
  return packBytes([picture[0].length, picture.length, 128 | 1, 0]) + packBits(pixelsOf(picture, ".#"), 1);
}

/** Cuts a strip of pictures that stand side by side, with a space between them. */
export function cutStrip(strip: string[]): string[][] {
  const rows = strip.map((row) => row.split(" "));
  return rows[0].map((_, index) => rows.map((row) => row[index]));
}

/** Exports a value as a function that makes it afresh. On the board it then exists only for as long as it is used. */
export function madeOnCall<Value>(value: Value): () => Value {
  return BUILD.mark.madeOnCall(value);
}
