import { MONO, type Option } from "espruino-arcade/game";

/** Its place among the settings, after the size. */
export const NUMBERED = 2;

/** Numbers help with a picture whose tiles look alike, as those of a clear sky do, and most do in two colours. */
export const NUMBERS_OPTION: Option = {
  label: "Numbers",
  choices: "Off,On",
  initial: MONO ? 1 : 0,
  isComfort: true,
};
