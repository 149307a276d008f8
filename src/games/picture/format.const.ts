import { PICTURE_FORMAT } from "espruino-arcade/game";

export const { PICTURE_MAGIC, SCREEN_AT, WIDTH_AT, HEIGHT_AT, BITS_AT, SCALE_AT, HEADER_BYTES } =
  PICTURE_FORMAT;
