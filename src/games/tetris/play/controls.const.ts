import {
  EXTRAS,
  FOUR_BUTTONS,
  HAS_ARROWS,
  KEY_NAMES as KEYS,
  LARGE,
  listControls,
  MONO,
  NARROW,
  type Option,
} from "espruino-arcade/game";
import { MARATHON, MODES } from "../rules/modes.const";

type Pairs = [string, string][];

/** Each rule set's controls start with these two lines. */
export const STEERING_CONTROLS =
  listControls([
    [HAS_ARROWS ? KEYS.sideways : "Drag", "Move"],
    [HAS_ARROWS ? KEYS.up : "Tap", "Turn"],
  ]) + "\n";

const list = (buttons: Pairs, gestures: Pairs): string => listControls(HAS_ARROWS ? buttons : gestures);

export const CLASSIC_CONTROLS = list([[KEYS.down, "Fast fall"]], [["Flick down", "Fall"]]);
export const SILVER_CONTROLS = list(
  [
    [KEYS.down, "One row"],
    [KEYS.ok, "Drop"],
  ],
  [["Flick down", "Drop"]],
);
const DROPS: Pairs = [
  [KEYS.down, "Soft drop"],
  [KEYS.ok, "Hard drop"],
];
const SHORTCUTS: Pairs = [
  [KEYS.x, "Turn back"],
  [KEYS.y, "Hold"],
];
export const MODERN_CONTROLS = list(
  // A mono screen on its side has room for only five lines, so there two controls share a line.
  !MONO || NARROW
    ? DROPS.concat(SHORTCUTS)
    : FOUR_BUTTONS
      ? DROPS.concat([[KEYS.x + ", R", "Back, hold"]])
      : ([[KEYS.down + ", " + KEYS.ok, "Soft, hard drop"]] as Pairs).concat(SHORTCUTS),
  [
    ["Tap left", LARGE ? "Turn back" : "Reverse"],
    ["Flick down", "Drop"],
    ["Flick up", "Hold"],
  ],
);

const REPEAT_DELAYS = [100, 133, 167, 200, 250, 300];
const REPEAT_PERIODS = [17, 33, 50, 67, 100];
const inMs = (times: number[]): string => times.map((ms) => ms + " ms").join();

// Places among Modern's settings.
export const MODE_OPTION = 0;
export const LEVEL_OPTION = 1;
export const DELAY_OPTION = 2;
export const PERIOD_OPTION = 3;
export const SOFT_DROP_OPTION = 4;

const OPTIONS: Option[] = [
  { label: "Mode", choices: MODES.map(({ name }) => name).join(), initial: MARATHON },
  { label: "Start level", choices: "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15", initial: 0 },
  { label: "Repeat after", choices: inMs(REPEAT_DELAYS), initial: 2 },
  { label: "Repeat every", choices: inMs(REPEAT_PERIODS), initial: 1 },
  { label: "Soft drop", choices: inMs([67, 33, 17]) + ",Instant", initial: 1, isLate: true },
];
/** A finger does not repeat as a held button does, so a touch screen has no settings for that. */
export const MODERN_OPTIONS = OPTIONS.slice(
  0,
  !HAS_ARROWS ? DELAY_OPTION : EXTRAS ? undefined : SOFT_DROP_OPTION,
);
