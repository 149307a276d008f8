// Draws the large screen's desktop, title bar and task bar. The task bar stays in place from one screen to
// the next, so usually only its note is redrawn.
import { FULL_WIDTH, WIDTH } from "../platform/device.const";
import { widthOf } from "../platform/font";
import { drawScene, fill, needsPaint, write, type Area } from "../platform/screen";
import { FACE, INK, TITLE_HEIGHT } from "../platform/theme.const";
import {
  DESKTOP_SCENE,
  START_BUTTON_RIGHT,
  TASK_BAR_SCENE,
  TASK_BAR_Y,
  TEAL,
  TITLE_BAR,
  TITLE_LOGO_SCENE,
} from "./desktop.const";
import { writeFrom } from "./text";

const TITLE_X = 34;
const NOTE_RIGHT = WIDTH - 8;
const NOTE_Y = TASK_BAR_Y + 10;

/** The note in the task bar, or undefined while the task bar is not on the screen. */
let shownNote: string | undefined;

// eslint-disable-next-line no-regex-spaces -- Espruino's regular expressions have no counts.
const FOUR_OR_MORE_SPACES = /    +/;

/** Writes `text` in an area as wide as `measure`, or as the task bar if that is less. */
function writeNote(y: number, measure: string, text: string): void {
  const width = Math.min(widthOf(measure), NOTE_RIGHT - START_BUTTON_RIGHT);
  if (width) write(NOTE_RIGHT - width, y, width, 8, FACE, INK, 1, text);
}

/** A shorter task bar breaks its note where that first has four or more spaces. */
function writeTwoLines(note: string): void {
  const lines = note.replace(FOUR_OR_MORE_SPACES, "\n").split("\n");
  lines.forEach((line, index) => writeNote(NOTE_Y + index * 10 - (lines.length - 1) * 5, line, line));
}

export function drawTaskBar(note: string): void {
  if (note === shownNote) return;
  if (shownNote === undefined) drawScene(TASK_BAR_SCENE);
  else if (FULL_WIDTH) writeNote(NOTE_Y, shownNote, "");
  else fill(START_BUTTON_RIGHT, NOTE_Y - 5, NOTE_RIGHT - START_BUTTON_RIGHT, 18, FACE);
  shownNote = note;
  if (FULL_WIDTH) writeNote(NOTE_Y, note, note);
  else writeTwoLines(note);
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

/** It leaves out the area of a window that is about to be drawn. */
export function drawDesktop(hole?: Area): void {
  if (hole) {
    const [x, y, width, height] = hole;
    fill(0, 0, x, TASK_BAR_Y, TEAL);
    fill(x + width, 0, WIDTH - x - width, TASK_BAR_Y, TEAL);
    if (y > 0) fill(x, 0, width, y, TEAL);
    if (y + height < TASK_BAR_Y) fill(x, y + height, width, TASK_BAR_Y - y - height, TEAL);
  } else drawScene(DESKTOP_SCENE);
  drawTaskBar("");
}
