import { HAS_ARROWS, KEY_NAMES, listControls } from "espruino-arcade/game";

export type Pairs = [string, string][];

/** A rule set's Controls page, which starts with the two lines that all of them have. */
export const withSteering = (buttons: Pairs, gestures: Pairs): string =>
  listControls([
    [HAS_ARROWS ? KEY_NAMES.sideways : "Drag", "Move"],
    [HAS_ARROWS ? KEY_NAMES.up : "Tap", "Turn"],
    ...(HAS_ARROWS ? buttons : gestures),
  ]);
