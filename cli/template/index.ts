// Snake: eat the apples, and keep clear of the walls and of your own tail.
// prettier-ignore
import {
  BLACK, BODY, DOWN, GAME_TIMER_A, HAS_ARROWS, KEY_NAMES, LEFT, MONO, MOST, NO_REPEAT, RIGHT, SCORE_TUNE,
  TOUCH_DOWN, UP, WHITE, demand, drawSprite, every, fill, label, listControls, playTune, random, whole, wholes,
  type Finish, type Game,
} from "espruino-arcade/game";
import { APPLE, CELL, GRASS, HEAD, HEDGE, TAIL } from "./art.const";

/** The time of one step, for each choice of Speed. */
const STEP_MS = [300, 200, 130];

// The field is as large as the screen allows, below a line for the score. Its cells are numbered row by row.
const [AREA_X, AREA_Y, AREA_WIDTH, AREA_HEIGHT] = BODY;
const TEXT_SCALE = MONO ? 1 : 2;
const SCORE_HEIGHT = 9 * TEXT_SCALE;
const COLUMNS = Math.floor((AREA_WIDTH - 2) / CELL);
const ROWS = Math.floor((AREA_HEIGHT - SCORE_HEIGHT - 2) / CELL);
const xOf = (cell: number): number => AREA_X + ((AREA_WIDTH - COLUMNS * CELL) >> 1) + (cell % COLUMNS) * CELL;
const yOf = (cell: number): number =>
  AREA_Y + ((AREA_HEIGHT + SCORE_HEIGHT - ROWS * CELL) >> 1) + Math.floor(cell / COLUMNS) * CELL;

export default function open(finish: Finish): Game {
  let snake: number[]; // The head comes first.
  let heading: number;
  let turns: number[]; // Two quick turns both count, one after the other.
  let apple: number;
  let score: number;
  let speed: number;

  function placeApple(): void {
    apple = random(COLUMNS * ROWS);
    while (snake.indexOf(apple) >= 0) apple = (apple + 1) % (COLUMNS * ROWS);
  }

  function drawAppleAndScore(): void {
    drawSprite(APPLE, xOf(apple), yOf(apple), GRASS);
    label([AREA_X, AREA_Y, AREA_WIDTH, SCORE_HEIGHT, BLACK, WHITE, TEXT_SCALE], "Score " + score);
  }

  function step(): void {
    if (turns.length) heading = turns.shift() as number;
    const next = snake[0] + [-1, 1, -COLUMNS, COLUMNS][heading];
    const hitsWall = next < 0 || next >= COLUMNS * ROWS || Math.abs(xOf(next) - xOf(snake[0])) > CELL;
    if (hitsWall || snake.slice(0, -1).indexOf(next) >= 0) return finish("Game over!", false, { score });

    // Only what has changed is drawn. That is what keeps a game quick on a board.
    const vacated = next === apple ? undefined : snake.pop();
    if (vacated !== undefined) fill(xOf(vacated), yOf(vacated), CELL, CELL, GRASS);
    drawSprite(TAIL, xOf(snake[0]), yOf(snake[0]), GRASS);
    drawSprite(HEAD, xOf(next), yOf(next), GRASS);
    snake.unshift(next);
    if (next !== apple) return;
    score += 10 * (speed + 1);
    if (snake.length === COLUMNS * ROWS) return finish("You won!", true, { score });
    playTune(SCORE_TUNE);
    placeApple();
    drawAppleAndScore();
  }

  const lastHeading = (): number => (turns.length ? turns[turns.length - 1] : heading);
  const isSideways = (direction: number): boolean => direction === LEFT || direction === RIGHT;

  function press(button: number): number {
    if (button <= DOWN && isSideways(button) !== isSideways(lastHeading()) && turns.length < 2)
      turns.push(button);
    return NO_REPEAT;
  }

  return {
    title: "Snake",
    controls: listControls([HAS_ARROWS ? [KEY_NAMES.arrows, "Turn"] : ["Tap", "Turn there"]]),
    start(settings, saved) {
      const first = (ROWS >> 1) * COLUMNS;
      speed = settings[0];
      turns = [];
      // A save is checked as it is read. It may come from a board with another field.
      if (saved) demand(saved[0] === COLUMNS && wholes(saved[1], 0, COLUMNS * ROWS - 1).length > 1);
      snake = saved ? (saved[1] as number[]) : [first + 2, first + 1, first];
      heading = saved ? whole(saved[2], LEFT, DOWN) : RIGHT;
      score = saved ? whole(saved[3], 0, MOST) : 0;
      if (saved) apple = whole(saved[4], 0, COLUMNS * ROWS - 1);
      else placeApple();
    },
    save: () => [COLUMNS, snake, heading, score, apple],
    draw() {
      fill(AREA_X, AREA_Y + SCORE_HEIGHT, AREA_WIDTH, AREA_HEIGHT - SCORE_HEIGHT, HEDGE);
      fill(xOf(0), yOf(0), COLUMNS * CELL, ROWS * CELL, GRASS);
      drawAppleAndScore();
      snake.forEach((cell, index) => drawSprite(index ? TAIL : HEAD, xOf(cell), yOf(cell), GRASS));
    },
    run: () => every(GAME_TIMER_A, STEP_MS[speed], step),
    press,
    touch(phase, x, y) {
      if (phase !== TOUCH_DOWN) return;
      if (isSideways(lastHeading())) press(y < yOf(snake[0]) + CELL / 2 ? UP : DOWN);
      else press(x < xOf(snake[0]) + CELL / 2 ? LEFT : RIGHT);
    },
    standing: () => ({ figure: "Score " + score, score }),
  };
}
