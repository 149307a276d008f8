import type { Description } from "espruino-arcade/game";
import { SIZE_OPTIONS } from "../shared/slide/play/options.const";

export default {
  place: 5,
  // Numbers on the tiles help with a picture whose tiles look alike, such as those of a clear sky.
  options: SIZE_OPTIONS.concat({ label: "Numbers", choices: "Off,On", initial: 0 }),
  picture: "default.svg",
} satisfies Description;
