// The picture file, as docs/slide.md gives it. toolchain/formats/picture.ts writes it from these same values.

/** Ends with the format's version. The next byte is the kind of screen that the picture was made for. */
export const PICTURE_MAGIC = "PIC1";

// Where the header's other bytes are.
export const SCREEN_AT = 4;
export const WIDTH_AT = 5;
export const HEIGHT_AT = 6;
export const BITS_AT = 7;
export const SCALE_AT = 8;
export const HEADER_BYTES = 9;

/** Such a screen has no spare side for the puzzle's figures, so its board is smaller. */
const isSmallSquare = (width: number, height: number): boolean =>
  Math.max(width, height) < 160 && width === height;

/**
 * The number by which a picture names the kind of screen that it was made for. Screens of one kind show a
 * picture at one size, whichever way they are turned. An upright mono screen and a small square one are kinds of their own.
 */
export function screenKind(width: number, height: number, colours: number): number {
  return (colours === 2 && width < height) || isSmallSquare(width, height)
    ? width - 1
    : Math.min(width, height);
}

/** The side of the sliding puzzle's board in full colour. Three, four, five and six all divide the larger two. */
export const colourBoardSide = (width: number, height: number): number =>
  Math.min(width, height) >= 240 ? 180 : isSmallSquare(width, height) ? 100 : 120;
