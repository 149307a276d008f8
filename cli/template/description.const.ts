// What the build must know of the game before it runs. A file whose name ends in .const.ts runs on your computer, and
// only the values that it exports reach the board.
import type { Description } from "espruino-arcade/game";
import { APPLE } from "./art.const";

export default {
  // Raise this whenever `save` in index.ts changes what it returns.
  saveVersion: 1,
  icon: APPLE,
  options: [{ label: "Speed", choices: "Slow,Normal,Fast", initial: 1 }],
} satisfies Description;
