import { HAS_ARROWS, madeOnCall, type Option } from "espruino-arcade/game";
import { MARATHON, MODE_NAMES } from "./rules/modes.const";

const REPEAT_DELAYS = [100, 133, 167, 200, 250, 300];
const REPEAT_PERIODS = [17, 33, 50, 67, 100];
/** The choice after these is an instant soft drop. */
const SOFT_DROP_PERIODS = [67, 33, 17];
export const TIMINGS = madeOnCall([REPEAT_DELAYS, REPEAT_PERIODS, SOFT_DROP_PERIODS]);
const inMs = (times: number[]): string => times.map((ms) => ms + " ms").join();

// Places among Modern's settings.
export const MODE_OPTION = 0;
export const LEVEL_OPTION = 1;
export const DELAY_OPTION = 2;
export const PERIOD_OPTION = 3;
export const SOFT_DROP_OPTION = 4;

const ALL_OPTIONS: Option[] = [
  { label: "Mode", choices: MODE_NAMES, initial: MARATHON },
  { label: "Start level", choices: "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15", initial: 0 },
  { label: "Repeat after", choices: inMs(REPEAT_DELAYS), initial: 2, isComfort: true },
  { label: "Repeat every", choices: inMs(REPEAT_PERIODS), initial: 1, isComfort: true },
  { label: "Soft drop", choices: inMs(SOFT_DROP_PERIODS) + ",Instant", initial: 1, isComfort: true },
];
/** A finger does not repeat as a held button does, so a touch screen has no settings for that. */
export const OPTIONS = HAS_ARROWS ? ALL_OPTIONS : ALL_OPTIONS.slice(0, DELAY_OPTION);
