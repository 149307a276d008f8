// The picture file, as docs/slide.md gives it. toolchain/formats/picture.ts writes it from these same values.

/** Ends with the format's version. The next byte is the height of the screen that the picture was made for. */
export const PICTURE_MAGIC = "PIC1";

// Where the header's other bytes are.
export const SCREEN_AT = 4;
export const WIDTH_AT = 5;
export const HEIGHT_AT = 6;
export const BITS_AT = 7;
export const SCALE_AT = 8;
export const HEADER_BYTES = 9;
