import { HAS_ARROWS, KEY_NAMES as KEYS, listControls } from "espruino-arcade/game";

export type Pairs = [string, string][];

/** A rule set's Controls page, which starts with the two lines that all of them have. */
export const withSteering = (buttons: Pairs, gestures: Pairs): string =>
  listControls([
    [HAS_ARROWS ? KEYS.sideways : "Drag", "Move"],
    [HAS_ARROWS ? KEYS.up : "Tap", "Turn"],
    ...(HAS_ARROWS ? buttons : gestures),
  ]);
