// Draws a menu. On the large screen it is a window, and on the others it covers the whole screen.
import { HEIGHT, LARGE, MONO, NARROW, WIDTH } from "../../platform/device.const";
import { POINTER } from "../../platform/font.const";
import { widthOf } from "../../platform/font";
import { fill, label, write } from "../../platform/screen";
import {
  ACCENT,
  ACCENT_INK,
  FACE,
  FOOT_HEIGHT,
  GREY,
  INK,
  LINE_HEIGHT,
  SHADOW,
  TEXT_SCALE,
  TITLE_HEIGHT,
} from "../../platform/theme.const";
import { drawTaskBar } from "../desktop";
import { START_MENU_WIDTH, START_STRIPE_WIDTH, TASK_BAR_Y } from "../desktop.const";
import { cover } from "../layers";
import {
  BAR_HEIGHT,
  HEADING_BOX,
  NARROW_WINDOW,
  NOTE_HEIGHT,
  POINTER_INK,
  POINTER_MARGIN,
  POINTER_SCALE,
  POINTER_TOP,
  PAGE_ROWS,
  ROW_HEIGHT,
  ROWS_HEIGHT,
  SCROLL_BAR_WIDTH,
  SMALL_ROWS_WIDTH,
  START_ROWS,
  TEXT_INSET,
  TEXT_TOP,
  VISIBLE_ROWS,
  WIDE_WINDOW,
} from "../layout.const";
import { saveProblem } from "../saves/log";
import { breakLines, labelLines, writeFrom, writeUpTo } from "../text";

/**
 * A row of a menu. A row without `choose` is dimmed. A row with a `value` is a setting: Left calls its
 * `choose` with a step of -1, and Right with a step of 1.
 */
export type Row = [label: string, choose?: (step: number) => void, value?: string];
const LABEL = 0;
export const CHOOSE = 1;
export const VALUE = 2;

export interface Menu {
  title: string;
  note: string;
  rows: Row[];
  /** A page of text has no selected row. */
  isPage?: boolean;
  /** The Start menu rises from the Start button on the large screen. */
  isStart?: boolean;
  /** What a tap on the Start button does. */
  quit?(): void;
}

export let menu: Menu;
export let selected: number;
export let firstVisible: number;
/** The top left corner of the first visible row, and the width of the rows. */
let rowsX = 0;
export let rowsY = TITLE_HEIGHT;
let rowsWidth = SMALL_ROWS_WIDTH;
/** On a narrow screen, a row that has a value takes two lines. */
let rowHeight = ROW_HEIGHT;
export let visibleRows = VISIBLE_ROWS;

/** @hot */
function drawPointer(mark: string): void {
  const y = rowsY + (selected - firstVisible) * rowHeight + POINTER_TOP;
  write(rowsX + TEXT_INSET, y, 5 * POINTER_SCALE, 8 * POINTER_SCALE, FACE, POINTER_INK, POINTER_SCALE, mark);
}

/** Draws the visible rows, the pointer and any scroll bar. The area must be blank already. */
function drawRows(): void {
  const { rows, isPage } = menu;
  const x = rowsX + TEXT_INSET + (isPage ? 0 : POINTER_MARGIN);
  const height = visibleRows * rowHeight;
  let y = rowsY + TEXT_TOP - rowHeight;
  rows.slice(firstVisible, firstVisible + visibleRows).forEach((row) => {
    // Only the large screen has a grey for a dimmed row. The others put the row in brackets.
    const text = LARGE || row[CHOOSE] ? row[LABEL] : "(" + row[LABEL] + ")";
    y += rowHeight;
    if (NARROW && isPage)
      breakLines(text).forEach((line, index) => writeFrom(x, y + index * LINE_HEIGHT, FACE, INK, 1, line));
    else {
      // An author's words may be too long for the usual size.
      const scale = TEXT_SCALE > 1 && x + widthOf(text) * TEXT_SCALE > rowsX + rowsWidth ? 1 : TEXT_SCALE;
      write(
        x,
        y,
        widthOf(text) * scale,
        8 * TEXT_SCALE,
        FACE,
        LARGE && !row[CHOOSE] ? GREY : INK,
        scale,
        text,
      );
    }
    if (row[VALUE])
      writeUpTo(
        rowsX + rowsWidth - TEXT_INSET,
        NARROW ? y + rowHeight - LINE_HEIGHT : y,
        TEXT_SCALE,
        row[VALUE],
      );
  });
  if (!isPage) drawPointer(POINTER);
  if (rows.length > visibleRows)
    fill(
      LARGE ? rowsX + rowsWidth - 3 : rowsWidth,
      (rowsY + (height * firstVisible) / rows.length) | 0,
      SCROLL_BAR_WIDTH,
      ((height * visibleRows) / rows.length) | 0,
      INK,
    );
}

/** Makes `top` the first visible row, and selects `row`. */
export function scrollTo(top: number, row: number): void {
  firstVisible = top;
  selected = row;
  if (LARGE) fill(rowsX, rowsY, rowsWidth, visibleRows * ROW_HEIGHT, FACE);
  else fill(0, rowsY, WIDTH, MONO ? ROWS_HEIGHT - 1 : ROWS_HEIGHT, FACE);
  drawRows();
}

/** @hot */
export function select(row: number): void {
  if (row < firstVisible) scrollTo(row, row);
  else if (row >= firstVisible + visibleRows) scrollTo(row - visibleRows + 1, row);
  else {
    drawPointer("");
    selected = row;
    drawPointer(POINTER);
  }
}

function drawNote(): void {
  const note = saveProblem || menu.note;
  if (LARGE && menu.isStart) drawTaskBar(note);
  else if (NARROW) labelLines([0, HEIGHT - FOOT_HEIGHT, WIDTH, FOOT_HEIGHT, FACE, INK, 1], note);
  else
    write(
      rowsX,
      LARGE ? rowsY - BAR_HEIGHT : HEIGHT - FOOT_HEIGHT,
      rowsWidth,
      NOTE_HEIGHT,
      FACE,
      INK,
      1,
      note,
    );
}

/** Shows a new value in the selected row, and the note that goes with it. */
export function setValue(value: string, note: string): void {
  const row = menu.rows[selected];
  if (LARGE) {
    const right = rowsX + rowsWidth - TEXT_INSET;
    const width = widthOf(row[VALUE] as string) * TEXT_SCALE;
    const y = rowsY + (selected - firstVisible) * rowHeight + TEXT_TOP;
    fill(right - width, y, width, 8 * TEXT_SCALE, FACE);
    writeUpTo(right, y, TEXT_SCALE, value);
  }
  row[VALUE] = value;
  if (!LARGE) scrollTo(firstVisible, selected);
  menu.note = note;
  drawNote();
}

function drawContents(): void {
  const { title } = menu;
  if (!LARGE) fill(0, 0, WIDTH, HEIGHT, FACE);
  if (MONO) fill(0, TITLE_HEIGHT - 1, WIDTH, 1, INK);
  if (NARROW) labelLines([0, 0, WIDTH, TITLE_HEIGHT - 1, FACE, INK, 1], title);
  else if (!LARGE) label(HEADING_BOX, title);
  else if (!menu.isStart)
    write(rowsX, rowsY - 2 * BAR_HEIGHT, rowsWidth, BAR_HEIGHT, ACCENT, ACCENT_INK, 1, title);
  if (!NARROW || !menu.isPage) {
    if (MONO) fill(0, HEIGHT - FOOT_HEIGHT - 1, WIDTH, 1, INK);
    drawNote();
  }
  drawRows();
}

function openWindow(): void {
  const { rows, isStart } = menu;
  const rowsHeight = Math.min(rows.length, visibleRows) * ROW_HEIGHT;
  const hasValues = menu.isPage || rows.some((row) => !!row[VALUE]);
  const width = isStart ? START_MENU_WIDTH : hasValues ? WIDE_WINDOW : NARROW_WINDOW;
  const above = isStart ? 4 : 2 * BAR_HEIGHT;
  const height = above + rowsHeight + 4;
  const x = isStart ? 0 : (WIDTH - width) >> 1;
  const y = isStart ? TASK_BAR_Y - height : Math.max(TITLE_HEIGHT + 1, ((HEIGHT - rowsHeight) >> 1) - above);
  rowsX = x + (isStart ? START_STRIPE_WIDTH : 0);
  rowsY = y + above;
  rowsWidth = x + width - 2 - rowsX;
  cover(() => {
    const faceY = isStart ? y : rowsY;
    fill(x + width - 2, y, 2, height, SHADOW);
    fill(x, y + height - 2, width, 2, SHADOW);
    if (isStart) fill(x, y, START_STRIPE_WIDTH, height - 2, ACCENT);
    fill(rowsX, faceY, rowsWidth, y + height - 2 - faceY, FACE);
    drawContents();
  }, [x, y, width, height]);
}

export function openMenu(next: Menu, first: number): void {
  menu = next;
  selected = first;
  if (NARROW) {
    const takesTwoLines = next.isPage || (!next.isStart && next.rows.some((row) => !!row[VALUE]));
    rowHeight = takesTwoLines ? 2 * LINE_HEIGHT : ROW_HEIGHT;
    visibleRows = next.isPage ? PAGE_ROWS : (ROWS_HEIGHT / rowHeight) | 0;
  }
  if (LARGE) visibleRows = next.isStart ? START_ROWS : VISIBLE_ROWS;
  firstVisible = first < visibleRows ? 0 : first - visibleRows + 1;
  if (LARGE) openWindow();
  else cover(drawContents);
}

/** Lets go of the last menu, so that the next screen can have its RAM. */
export function forgetMenu(): void {
  menu = undefined as never;
}
