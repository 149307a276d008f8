import { findText, pixelAt } from "../../cli/testing/read-screen.ts";

export { findText, pixelAt };

export function isBlank(handheld) {
  const { rgb } = handheld.picture();
  return Buffer.alloc(rgb.length, rgb[0]).equals(rgb);
}

export const showsText = (picture, text) => !!findText(picture, text);
