// All that lies round the board.
import { playTime } from "../../platform/clock";
import { drawBevel, drawWindow } from "../../platform/desktop";
import { HEIGHT, LARGE, TOUCH, WIDTH } from "../../platform/device.const";
import { ALIGN_CENTRE, formatTime, label, paint, useFont } from "../../platform/screen";
import { ACCENT, ACCENT_INK, FACE, INK } from "../../platform/theme.const";
import { moves, score } from "../rules/round";
import { drawHalfSizeGoal, restoreTileFont } from "./board-view";
import {
  CAPTION_BOXES,
  KEY_HEIGHT,
  KEY_PITCH,
  KEYS_X,
  KEYS_Y,
  NO_PICTURE,
  NOTICE_BOX,
  TASK_BAR_NOTE,
  VALUE_BOXES,
} from "./layout.const";

const MOVES = 0;
const TIME = 1;
const SCORE = 2;

function drawScore(): void {
  label(VALUE_BOXES[SCORE], score(playTime()));
  restoreTileFont();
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
  if (LARGE) {
    paint(x, KEYS_Y, KEY_PITCH - 2, KEY_HEIGHT, FACE, (pen, left, top) => {
      drawBevel(pen, left, top, left + KEY_PITCH - 3, top + KEY_HEIGHT - 1);
      useFont(pen, INK, 1, ALIGN_CENTRE).drawString(name, left + (KEY_PITCH >> 1), top + 11);
    });
  } else label([x, KEYS_Y, KEY_PITCH - 2, KEY_HEIGHT, ACCENT, ACCENT_INK, 2], name);
}

export function drawPanel(title: string, lacksPicture: boolean): void {
  if (LARGE) {
    drawWindow(title, FACE, TASK_BAR_NOTE);
    drawHalfSizeGoal();
  } else paint(0, 0, WIDTH, HEIGHT, FACE);
  for (let index = 0; index < 3; index++) label(CAPTION_BOXES[index], ["Moves", "Time", "Score"][index]);
  if (lacksPicture) label(NOTICE_BOX, NO_PICTURE);
  if (TOUCH) ["Peek", "Undo", "Hint"].forEach(drawKey);
  drawTime();
}
