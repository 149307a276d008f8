// Modern's Controls page. Its first line gives the aim of the mode in play.
import { HAS_ARROWS, KEY_NAMES, LARGE, listControls, MONO, NARROW } from "espruino-arcade/game";
import { withSteering, type Pairs } from "../shared/tetris/play/controls.const";

const { sideways, up, down, ok, x, y, more } = KEY_NAMES;

/** It takes Menu and Up together, which a finger or four buttons cannot press. */
export const HAS_HALF_TURN = !!more;

/** In the order of the modes. */
export const AIMS = "Marathon\tEndless,Sprint\t40 lines,Ultra\t2 minutes,Dig\t10 rows";

const halfTurn: Pairs = more ? [[more, "Half turn"]] : [];
const shortcuts: Pairs = [[x.startsWith("X") ? "X, Y" : x + ", R", "Back, hold"]];

/** A mono screen has room for only five or six lines, so there two controls share a line. */
const paired: Pairs = more
  ? [
      [(NARROW ? "L, R" : sideways) + ", " + up, "Move, turn"],
      [down + ", " + ok, NARROW ? "Drops" : "Soft, hard drop"],
    ]
  : [
      [sideways, "Move"],
      [up + ", " + down.replace("Upper ", ""), NARROW ? "Turn, lower" : "Turn, soft drop"],
      [ok, "Hard drop"],
    ];

export const CONTROLS =
  "\n" +
  (MONO && HAS_ARROWS
    ? listControls([...paired, ...shortcuts, ...halfTurn])
    : withSteering(
        [[down, "Soft drop"], [ok, "Hard drop"], [x, "Turn back"], [y, "Hold"], ...halfTurn],
        [
          ["Tap left", LARGE ? "Turn back" : "Reverse"],
          ["Flick down", "Drop"],
          ["Flick up", "Hold"],
        ],
      ));
