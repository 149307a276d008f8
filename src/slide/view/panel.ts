// All that lies round the board.
import { playTime } from "../../platform/clock";
import { HEIGHT, LARGE, TOUCH, WIDTH } from "../../platform/device.const";
import { fill, formatTime, label } from "../../platform/screen";
import { ACCENT, ACCENT_INK, BODY, FACE } from "../../platform/theme.const";
import { moves, score } from "../rules/round";
import { drawHalfSizeGoal } from "./board-view";
import {
  CAPTION_BOXES,
  KEY_HEIGHT,
  KEY_PITCH,
  KEYS_X,
  KEYS_Y,
  NO_PICTURE,
  NOTICE_BOX,
  VALUE_BOXES,
} from "./layout.const";

const MOVES = 0;
const TIME = 1;
const SCORE = 2;

function drawScore(): void {
  label(VALUE_BOXES[SCORE], score(playTime()));
}

export function drawMoves(): void {
  label(VALUE_BOXES[MOVES], moves);
  drawScore();
}

export function drawTime(): void {
  label(VALUE_BOXES[TIME], formatTime(playTime()));
  drawScore();
}

function drawKey(name: string, index: number): void {
  const x = KEYS_X + index * KEY_PITCH;
  label([x, KEYS_Y, KEY_PITCH - 2, KEY_HEIGHT, ACCENT, ACCENT_INK, 2], name);
}

export function drawPanel(lacksPicture: boolean): void {
  if (LARGE) {
    fill(BODY[0], BODY[1], BODY[2], BODY[3], FACE);
    drawHalfSizeGoal();
  } else fill(0, 0, WIDTH, HEIGHT, FACE);
  for (let index = 0; index < 3; index++) label(CAPTION_BOXES[index], ["Moves", "Time", "Score"][index]);
  if (lacksPicture) label(NOTICE_BOX, NO_PICTURE);
  if (TOUCH) ["Peek", "Undo", "Hint"].forEach(drawKey);
  drawTime();
}
