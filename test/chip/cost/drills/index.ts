// Not a game: each press runs the next drill, and the one after the last shows "Done".
import { BLACK, NO_REPEAT, WHITE, label, type Game } from "espruino-arcade/game";
import { DRILLS, sum } from "./drills";

let next = 0;

export default (): Game => ({
  controls: "",
  start() {},
  save: () => [sum],
  draw() {},
  run() {},
  standing: () => ({ figure: "" }),
  press() {
    if (next < DRILLS.length) DRILLS[next++]();
    else label([0, 0, 60, 10, BLACK, WHITE, 1], "Done");
    return NO_REPEAT;
  },
});
