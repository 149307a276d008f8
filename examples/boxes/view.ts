// Shows the level on the stage. The keeper and the boxes are actors, which follow the rules' state.
import {
  addActor,
  after,
  DOWN,
  drawChanges,
  drawScene,
  drawStage,
  GAME_TIMER_A,
  label,
  openStage,
  type Actor,
} from "espruino-arcade/game";
import {
  BOX,
  CELL,
  CHEERING,
  LEVEL_BOX,
  MAP_X,
  MAP_Y,
  MOVES_BOX,
  PAR_BOX,
  PLACED_BOX,
  SCENE,
  SCENERY,
  STANDING,
  STRIDING,
} from "./art.const";
import { PARS, SIDE } from "./levels.const";
import { boxes, isGoal, isSolved, keeper, moves, plan } from "./rules";

/** A step is shown half way for this long. */
const HALF_WAY_MS = 50;

let keeperActor: Actor;
let boxActors: Actor[];
let facing: number;

export function openLevel(): void {
  const ground = plan.replace(/[@$]/g, " ");
  const rows: string[] = [];
  for (let row = 0; row < SIDE; row++) rows.push(ground.substr(row * SIDE, SIDE));
  openStage(SCENERY, rows, MAP_X, MAP_Y);
  boxActors = boxes.map(() => addActor(BOX, 0, 0));
  keeperActor = addActor(CHEERING, 0, 0);
  facing = DOWN;
}

/** Takes an actor this share of the way to a cell. */
function approach(actor: Actor, cell: number, share: number): void {
  actor.x += ((cell % SIDE) * CELL - actor.x) * share;
  actor.y += (Math.floor(cell / SIDE) * CELL - actor.y) * share;
}

function placeActors(): void {
  approach(keeperActor, keeper, 1);
  keeperActor.sprite = isSolved() ? CHEERING : STANDING[facing];
  boxes.forEach((cell, index) => {
    approach(boxActors[index], cell, 1);
    boxActors[index].sprite = isGoal(cell) ? PLACED_BOX : BOX;
  });
}

/** Shows everything where the rules have it. */
export function showState(): void {
  placeActors();
  drawChanges();
  label(MOVES_BOX, moves);
}

/** Shows the first half of a move, and a moment later its end. */
export function showStep(direction: number): void {
  keeperActor.sprite = STRIDING[(facing = direction)];
  approach(keeperActor, keeper, 0.5);
  boxes.forEach((cell, index) => approach(boxActors[index], cell, 0.5));
  drawChanges();
  after(GAME_TIMER_A, HALF_WAY_MS, showState);
}

export function drawLevel(level: number): void {
  drawScene(SCENE);
  label(LEVEL_BOX, level + 1);
  label(MOVES_BOX, moves);
  label(PAR_BOX, PARS[level]);
  placeActors();
  drawStage();
}
