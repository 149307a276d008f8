import type { Description } from "espruino-arcade/game";
import { BOX } from "./art.const";
import { LEVEL_COUNT } from "./levels.const";

const numbers = Array.from({ length: LEVEL_COUNT }, (_, level) => level + 1);

export default {
  saveVersion: 1,
  app: { text: "Push every box onto a goal, in twenty levels." },
  icon: BOX,
  fewest: "moves",
  hasDeals: false,
  options: [{ label: "Level", choices: numbers.join(), initial: 0 }],
} satisfies Description;
