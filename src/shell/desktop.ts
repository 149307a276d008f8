// Draws the large screen's desktop, title bar and task bar. The task bar stays in place from one screen to
// the next, so usually only its note is redrawn.
import { FULL_WIDTH, WIDTH } from "../platform/device.const";
import { widthOf } from "../platform/font";
import { drawScene, fill, needsPaint } from "../platform/screen";
import { FACE, TITLE_HEIGHT } from "../platform/theme.const";
import {
  DESKTOP_SCENE,
  START_BUTTON_RIGHT,
  TASK_BAR_SCENE,
  TASK_BAR_Y,
  TITLE_BAR,
  TITLE_LOGO_SCENE,
} from "./desktop.const";
import { writeFrom, writeUpTo } from "./text";

const TITLE_X = 34;
const NOTE_RIGHT = WIDTH - 8;
const NOTE_Y = TASK_BAR_Y + 10;

/** The note in the task bar, or undefined while the task bar is not on the screen. */
let shownNote: string | undefined;

// eslint-disable-next-line no-regex-spaces -- Espruino's regular expressions have no counts.
const FOUR_OR_MORE_SPACES = /    +/;

/** A shorter task bar breaks its note where that has four or more spaces. */
function writeTwoLines(right: number, middle: number, scale: number, note: string): void {
  const lines = note.split(FOUR_OR_MORE_SPACES);
  lines.forEach((line, index) => writeUpTo(right, middle + index * 10 - (lines.length - 1) * 5, scale, line));
}

export function drawTaskBar(note: string): void {
  if (note === shownNote) return;
  if (shownNote === undefined) drawScene(TASK_BAR_SCENE);
  else if (!FULL_WIDTH) fill(START_BUTTON_RIGHT, NOTE_Y - 5, NOTE_RIGHT - START_BUTTON_RIGHT, 18, FACE);
  else if (shownNote) fill(NOTE_RIGHT - widthOf(shownNote), NOTE_Y, widthOf(shownNote), 8, FACE);
  if ((shownNote = note)) (FULL_WIDTH ? writeUpTo : writeTwoLines)(NOTE_RIGHT, NOTE_Y, 1, note);
}

/** A screen that paints over the task bar calls this, so that the next one draws it in full. */
export function forgetTaskBar(): void {
  shownNote = undefined;
}

export function isOnStartButton(x: number, y: number): boolean {
  return shownNote !== undefined && x < START_BUTTON_RIGHT && y >= TASK_BAR_Y;
}

export function drawTitleBar(title: string, colour: number, ink: number): void {
  if (!needsPaint(TITLE_BAR)) return;
  fill(0, 0, WIDTH, TITLE_HEIGHT, colour);
  drawScene(TITLE_LOGO_SCENE);
  if (widthOf(title) * 2 > WIDTH - TITLE_X) writeFrom(TITLE_X, 10, colour, ink, 1, title);
  else writeFrom(TITLE_X, 6, colour, ink, 2, title);
}

export function drawDesktop(): void {
  drawScene(DESKTOP_SCENE);
  drawTaskBar("");
}
