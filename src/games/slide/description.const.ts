import type { Description } from "../../platform/description";
import { COLOUR_OPTIONS, PICTURE_OPTIONS, SIZE_OPTIONS } from "./play/options.const";

export default {
  variants: [
    { title: "Numbers", slot: 13, options: SIZE_OPTIONS.concat(COLOUR_OPTIONS) },
    { title: "Picture", slot: 16, options: SIZE_OPTIONS.concat(PICTURE_OPTIONS) },
  ],
  saveVersion: 1,
  picture: "default.svg",
} satisfies Description;
