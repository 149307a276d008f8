import { EXTRAS, type BuiltInDescription } from "espruino-arcade/game";
import { isLegible } from "./play/legible";
import { CHOOSES_COLOURS, COLOUR_OPTIONS, PICTURE_OPTIONS, SIZE_OPTIONS } from "./play/options.const";

export default {
  variants: [
    {
      title: "Numbers",
      slot: 13,
      options: SIZE_OPTIONS.concat(COLOUR_OPTIONS),
      hasDeals: EXTRAS,
      allows: CHOOSES_COLOURS ? isLegible : undefined,
    },
    { title: "Picture", slot: 16, options: SIZE_OPTIONS.concat(PICTURE_OPTIONS), hasDeals: EXTRAS },
  ],
  saveVersion: 1,
  bulk: 2,
  picture: "default.svg",
} satisfies BuiltInDescription;
