import {
  DOWN,
  LEFT,
  MENU,
  OK,
  REPEAT_DELAY,
  RIGHT,
  setControls,
  UP,
  type Controls,
} from "../platform/buttons";
import { FOUR_BUTTONS, LARGE, TOUCH } from "../platform/device.const";
import { ALIGN_LEFT, ALIGN_RIGHT, paint, useFont } from "../platform/screen";
import { ACCENT, ACCENT_INK, FACE, INK, TEXT_SCALE } from "../platform/theme.const";
import { TOUCH_DOWN, TOUCH_UP } from "../platform/touch";
import { drawDesktop, drawMenuBackdrop, type RowsPlace } from "./backdrop";
import { onFreshStack } from "./fresh-stack";
import { ROW_HEIGHT, TEXT_INSET, TEXT_TOP, VISIBLE_ROWS } from "./layout.const";
import { saveProblem } from "./saves";

/** A row with a value is a setting: Left and Right step it by -1 and 1. Any other leaves the menu. */
export type Row = [label: string, choose: (row: number, step: number) => void, value?: string];

/** As a title, it means the Start menu. */
export const START_TITLE = "Espruino Arcade";
const NO_ROW = -1;
const MENU_REPEAT_MS = 130;

let selected: number;
let firstVisible: number;
let rows: Row[];
let place: RowsPlace;

function drawRow(index: number): void {
  const row = rows[index];
  const lit = index === selected;
  paint(
    place[0],
    place[1] + (index - firstVisible) * ROW_HEIGHT,
    place[2],
    ROW_HEIGHT,
    lit ? ACCENT : FACE,
    (pen, left, top) => {
      const ink = lit ? ACCENT_INK : INK;
      useFont(pen, ink, TEXT_SCALE, ALIGN_LEFT).drawString(row[0], left + TEXT_INSET, top + TEXT_TOP);
      useFont(pen, ink, TEXT_SCALE, ALIGN_RIGHT).drawString(
        row[2] || "",
        left + place[2] - TEXT_INSET + 1,
        top + TEXT_TOP,
      );
    },
  );
}

function drawRows(): void {
  const count = rows.length;
  for (let index = firstVisible; index < Math.min(count, firstVisible + VISIBLE_ROWS); index++)
    drawRow(index);
  if (count > VISIBLE_ROWS) {
    const height = VISIBLE_ROWS * ROW_HEIGHT;
    const x = place[0] + place[2] + 1;
    paint(x, place[1], 2, height, FACE);
    paint(
      x,
      place[1] + (((height * firstVisible) / count) | 0),
      2,
      ((height * VISIBLE_ROWS) / count) | 0,
      INK,
    );
  }
}

function select(index: number): void {
  const before = selected;
  const top = Math.max(Math.min(firstVisible, index), index - VISIBLE_ROWS + 1);
  selected = index;
  if (top === firstVisible) [before, index].forEach((row) => drawRow(row));
  else {
    firstVisible = top;
    drawRows();
  }
}

/** Shows a new value in the selected row. */
export function setValue(value: string): void {
  rows[selected][2] = value;
  drawRow(selected);
}

/** A tap chooses the row that it lands on, and a drag scrolls. */
function touchRows(): Controls["touch"] {
  let landedY: number;
  let landedFirst: number;
  let tapped: boolean;
  return (phase, x, y) => {
    if (phase === TOUCH_DOWN) {
      const line = Math.floor((y - place[1]) / ROW_HEIGHT);
      landedY = y;
      landedFirst = firstVisible;
      tapped =
        line >= 0 && line < Math.min(rows.length, VISIBLE_ROWS) && x < place[0] + place[2] + TEXT_INSET;
      if (tapped) select(firstVisible + line);
    }
    const dragged = ((landedY - y) / ROW_HEIGHT) | 0;
    const top = Math.max(0, Math.min(rows.length - VISIBLE_ROWS, landedFirst + dragged));
    if (dragged) tapped = false;
    if (top !== firstVisible) {
      firstVisible = top;
      selected = Math.max(top, Math.min(top + VISIBLE_ROWS - 1, selected));
      drawRows();
    }
    if (phase === TOUCH_UP && tapped) rows[selected][1](selected, 1);
  };
}

function show(title: string, note: string, newRows: Row[], newSelected: number, controls: Controls): void {
  onFreshStack(() => {
    setControls(controls);
    rows = newRows;
    selected = newSelected;
    firstVisible = Math.max(0, selected - VISIBLE_ROWS + 1);
    const foot = saveProblem || note;
    place =
      LARGE && title === START_TITLE
        ? drawDesktop(foot, rows.length)
        : drawMenuBackdrop(title, foot, rows.length);
    drawRows();
  });
}

/** Made apart from `showMenu`, whose scope would keep the rows in RAM. */
function menuControls(back: () => void): Controls {
  const controls: Controls = {
    repeatMs: MENU_REPEAT_MS,
    press(button) {
      const row = rows[selected];
      if (button === UP || button === DOWN) {
        select((selected + rows.length + (button === UP ? -1 : 1)) % rows.length);
        return REPEAT_DELAY * 2;
      }
      if (button === MENU) back();
      else if (button === OK || (button === RIGHT && (FOUR_BUTTONS || row[2]))) {
        if (!row[2]) forgetMenu();
        row[1](selected, 1);
      } else if (button === LEFT && row[2]) row[1](selected, -1);
      return 0;
    },
  };
  if (TOUCH) controls.touch = touchRows();
  return controls;
}

/** `back` is what the Menu button does. */
export function showMenu(
  title: string,
  note: string,
  newRows: Row[],
  back: () => void,
  first?: number,
): void {
  show(title, note, newRows, first || 0, menuControls(back));
}

/** Controls under which any press or tap calls back. */
export function onAnyInput(callback: (button: number) => void): Controls {
  const controls: Controls = {
    press(button) {
      callback(button);
      return 0;
    },
  };
  if (TOUCH) controls.touch = (phase) => phase === TOUCH_UP && callback(OK);
  return controls;
}

/** Lines to read; a tab starts a right-hand column. */
export function showPage(title: string, text: string, close: () => void): void {
  const lines = text.split("\n").map((line): Row => [line.split("\t")[0], close, line.split("\t")[1]]);
  show(
    title,
    TOUCH ? "Tap to go on" : "Press any button",
    lines,
    NO_ROW,
    onAnyInput(() => close()),
  );
}

/** Gives the next screen the RAM that this menu's rows take. */
export function forgetMenu(): void {
  rows = [];
}
