// Four sprites that move over a map as fast as the board can draw them. The save is the count of steps.
import {
  addActor,
  drawChanges,
  drawStage,
  every,
  GAME_TIMER_A,
  HEIGHT,
  NO_REPEAT,
  openStage,
  WIDTH,
  type Actor,
  type Game,
} from "espruino-arcade/game";
import { MAPS, RING, SCENERY, SIDE } from "./art.const";

export default function open(): Game {
  let movers: { actor: Actor; across: number; down: number }[];
  let steps = 0;

  function step(): void {
    for (const mover of movers) {
      const { actor } = mover;
      if ((actor.x += mover.across) < 0 || actor.x > WIDTH - SIDE) mover.across *= -1;
      if ((actor.y += mover.down) < 0 || actor.y > HEIGHT - SIDE) mover.down *= -1;
    }
    steps++;
    drawChanges();
  }

  return {
    controls: "",
    options: [{ label: "Map", choices: "Sparse,Full", initial: 0 }],
    start([map]) {
      openStage(SCENERY, MAPS[map], 0, 0);
      movers = [0, 1, 2, 3].map((index) => ({
        actor: addActor(RING, index * 29, index * 13),
        across: index & 1 ? 2 : -2,
        down: index & 2 ? 1 : -2,
      }));
    },
    save: () => [steps],
    draw: () => drawStage(),
    run: () => every(GAME_TIMER_A, 33, step),
    press: () => NO_REPEAT,
    standing: () => ({ figure: "" }),
  };
}
