import type { Description } from "espruino-arcade/game";
import { cover, icon } from "./listing.const";
import { SIZE_OPTIONS } from "../shared/slide/play/options.const";
import { isLegible } from "./legible";
import { CHOOSES_COLOURS, COLOUR_OPTIONS } from "./options.const";

export default {
  place: 4,
  icon,
  cover,
  options: SIZE_OPTIONS.concat(COLOUR_OPTIONS),
  allows: CHOOSES_COLOURS ? isLegible : undefined,
} satisfies Description;
