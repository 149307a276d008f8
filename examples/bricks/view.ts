// Shows the game. The bricks are the stage's map, and the ball is an actor.
import {
  addActor,
  BLACK,
  bytesOf,
  drawChanges,
  drawScene,
  drawStage,
  fill,
  label,
  openStage,
  openTiles,
  paint,
  present,
  setCell,
  textOf,
  WIDTH,
  type Actor,
} from "espruino-arcade/game";
import {
  BALL,
  BALL_SIDE,
  BAT,
  BAT_HEIGHT,
  BAT_MARGIN,
  BAT_X,
  FIELD_X,
  FIELD_Y,
  LANE_Y,
  LEVEL_BOX,
  LEVEL_WORD,
  LIVES_BOX,
  SCALE_X,
  SCALE_Y,
  SCENE,
  SCENERY,
  SCORE_BOX,
} from "./art.const";
import { COLUMNS, ROWS } from "./levels.const";
import { ballX, ballY, batX, bricks, level, lives, score, struck } from "./rules";

const drawBatTile = openTiles(BAT);
const BAT_CODES = bytesOf("b");

let ball: Actor;
let shownBatX: number;
let shownScore: number;

/** Where a pixel of the screen is in the rules' units. */
export const unitsAt = (x: number): number => Math.floor((x - FIELD_X) / SCALE_X);

export function openField(): void {
  const wall = textOf(bricks);
  const rows: string[] = [];
  for (let row = 0; row < ROWS; row++) rows.push(wall.substr(row * COLUMNS, COLUMNS));
  openStage(SCENERY, rows, FIELD_X, FIELD_Y);
  ball = addActor(BALL, 0, 0);
}

function drawBat(x: number): void {
  // A finger can move it further than its margin reaches.
  if (Math.abs(x - shownBatX) > BAT_MARGIN) fill(0, LANE_Y, WIDTH, BAT_HEIGHT, BLACK);
  drawBatTile(BAT_CODES, BAT_X + (shownBatX = x), LANE_Y);
}

function placeBall(): void {
  ball.x = ballX * SCALE_X - BALL_SIDE / 2;
  ball.y = ballY * SCALE_Y - BALL_SIDE / 2;
}

export function showMoves(): void {
  const x = (batX * SCALE_X) | 0;
  placeBall();
  drawChanges();
  if (x !== shownBatX) drawBat(x);
}

export function showBrick(): void {
  setCell(struck % COLUMNS, struck / COLUMNS, textOf(bricks[struck]));
  label(SCORE_BOX, score, shownScore);
  shownScore = score;
  present();
}

/** A ball for each life. */
export function showLives(): void {
  const [x, y, width, height] = LIVES_BOX;
  paint(x, y, width, height, BLACK, (pen, left, top) => {
    for (let life = 0; life < lives; life++)
      pen.drawImage(
        BALL,
        left + (width >> 1) + (2 * life - 2.5) * BALL_SIDE,
        top + ((height - BALL_SIDE) >> 1),
      );
  });
}

export function draw(): void {
  drawScene(SCENE);
  label(SCORE_BOX, (shownScore = score));
  label(LEVEL_BOX, LEVEL_WORD + (level + 1));
  showLives();
  placeBall();
  drawStage();
  drawBat((shownBatX = (batX * SCALE_X) | 0));
}
