import type { Description } from "espruino-arcade/game";
import { cover, icon } from "./listing.const";
import { SIZE_OPTIONS } from "../shared/slide/play/options.const";
import { NUMBERS_OPTION } from "./options.const";

export default {
  place: 5,
  icon,
  cover,
  options: SIZE_OPTIONS.concat(NUMBERS_OPTION),
  picture: "default.svg",
} satisfies Description;
