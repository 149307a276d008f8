// Draws the rows of a menu. frame.ts says where they lie, and draws what is round them.
import { LARGE, MONO, NARROW, WIDTH } from "../../platform/device.const";
import { POINTER } from "../../platform/font.const";
import { widthOf } from "../../platform/font";
import { fill, write } from "../../platform/screen";
import { FACE, GREY, INK, LINE_HEIGHT, TEXT_SCALE } from "../../platform/theme.const";
import {
  DOWN_ARROW,
  POINTER_INK,
  POINTER_MARGIN,
  POINTER_SCALE,
  POINTER_TOP,
  ROW_HEIGHT,
  SCROLL_BAR_WIDTH,
  TEXT_INSET,
  TEXT_TOP,
  TRACK_COLOUR,
  UP_ARROW,
} from "../layout.const";
import { breakLines, writeFrom, writeUpTo } from "../text";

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
  /** On the large screen, it lies over the game and not over the desktop. */
  isOverGame?: boolean;
  /** Only an ending has these: the colour of its heading, and short texts above its rows. */
  tone?: number;
  figures?: string[];
  /** Only the Start menu has these. They draw more of the row whose text is at `y`, and tell of the selected one. */
  decorate?(row: number, y: number): void;
  preview?(isFirst?: boolean): void;
  /** What a tap on the Start button does. */
  quit?(): void;
}

const ARROW_HEIGHT = 7;

export let menu: Menu;
export let selected: number;
export let firstVisible: number;
/** The top left corner of the first visible row, and where the rows end and any scroll bar starts. */
export let rowsX: number;
export let rowsY: number;
export let rowsRight: number;
export let visibleRows: number;
/** On a narrow screen, a row that has a value takes two lines. */
let rowHeight = ROW_HEIGHT;

/** Lets go of the last menu, so that the next screen can have its RAM. */
export function forgetMenu(): void {
  menu = undefined as never;
}

/** Selects a row, and scrolls from `top` only as far as brings it into view. It draws nothing. */
export function placeAt(row: number, top: number): void {
  selected = Math.min(row, menu.rows.length - 1);
  firstVisible = Math.max(
    selected - visibleRows + 1,
    Math.min(top, selected, menu.rows.length - visibleRows),
  );
}

/** Lays the rows out in this area. It draws nothing. */
export function layOutRows(next: Menu, x: number, y: number, right: number, height: number): void {
  const count = (menu = next).rows.length;
  if (NARROW) {
    const takesTwoLines = next.isPage || (!next.decorate && next.rows.some((row) => !!row[VALUE]));
    rowHeight = takesTwoLines ? 2 * LINE_HEIGHT : ROW_HEIGHT;
    if (count * rowHeight > height) height -= ARROW_HEIGHT;
  }
  rowsX = x;
  rowsY = y;
  visibleRows = Math.min(count, (height / rowHeight) | 0);
  rowsRight = count > visibleRows ? right - SCROLL_BAR_WIDTH : right;
}

/** Given `fill`, which takes the same first five arguments as `write`, it erases the pointer. @hot */
function drawPointer(draw: typeof write): void {
  const y = rowsY + (selected - firstVisible) * rowHeight + POINTER_TOP;
  draw(
    rowsX + TEXT_INSET,
    y,
    5 * POINTER_SCALE,
    8 * POINTER_SCALE,
    FACE,
    POINTER_INK,
    POINTER_SCALE,
    POINTER,
  );
}

/** An arrow points to each end that has more rows. The area must be blank already. */
function drawScrollBar(count: number): void {
  const bottom = rowsY + visibleRows * rowHeight;
  const track = bottom - rowsY - 2 * LINE_HEIGHT;
  const arrow = (x: number, y: number, mark: string): void =>
    write(x, y, NARROW ? 8 : SCROLL_BAR_WIDTH, ARROW_HEIGHT, FACE, INK, 1, mark);
  if (firstVisible) arrow(NARROW ? WIDTH / 2 - 10 : rowsRight, NARROW ? bottom : rowsY + 1, UP_ARROW);
  if (firstVisible + visibleRows < count)
    arrow(NARROW ? WIDTH / 2 + 2 : rowsRight, NARROW ? bottom : bottom - ARROW_HEIGHT - 1, DOWN_ARROW);
  if (NARROW || track < LINE_HEIGHT) return;
  const x = rowsRight + (SCROLL_BAR_WIDTH >> 1) - (MONO ? 2 : 3);
  if (!MONO) fill(x, rowsY + LINE_HEIGHT, 5, track, TRACK_COLOUR);
  fill(
    x,
    (rowsY + LINE_HEIGHT + (track * firstVisible) / count) | 0,
    MONO ? 3 : 5,
    ((track * visibleRows) / count) | 0,
    POINTER_INK,
  );
}

/** Draws the visible rows, the pointer and any scroll bar. The area must be blank already. */
export function drawRows(): void {
  const { rows, isPage, decorate } = menu;
  const x = rowsX + TEXT_INSET + (isPage ? 0 : POINTER_MARGIN);
  for (let index = firstVisible, y = rowsY + TEXT_TOP; index < firstVisible + visibleRows; y += rowHeight) {
    const row = rows[index];
    // Only the large screen has a grey for a dimmed row. The others put the row in brackets.
    const text = LARGE || row[CHOOSE] ? row[LABEL] : "(" + row[LABEL] + ")";
    if (NARROW && isPage) writeLines(x, y, text);
    else {
      // An author's words may be too long for the usual size.
      const scale =
        TEXT_SCALE > 1 && x + widthOf(text) * TEXT_SCALE > rowsRight - (decorate ? 12 : 0) ? 1 : TEXT_SCALE;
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
    if (row[VALUE]) drawValue(row, NARROW ? y + rowHeight - LINE_HEIGHT : y);
    if (decorate) decorate(index, y);
    index++;
  }
  if (!isPage) drawPointer(write);
  if (rows.length > visibleRows) drawScrollBar(rows.length);
}

function writeLines(x: number, y: number, text: string): void {
  breakLines(text).forEach((line, index) => writeFrom(x, y + index * LINE_HEIGHT, FACE, INK, 1, line));
}

/** It is small if it would run into the label. */
function drawValue(row: Row, y: number): void {
  const value = row[VALUE] as string;
  const room = rowsRight - rowsX - 2 * TEXT_INSET - (menu.isPage ? 0 : POINTER_MARGIN);
  if (TEXT_SCALE > 1 && widthOf(row[LABEL] + " " + value) * TEXT_SCALE > room)
    writeUpTo(rowsRight - TEXT_INSET, y + 5, 1, value);
  else writeUpTo(rowsRight - TEXT_INSET, y, TEXT_SCALE, value);
}

/** Makes `top` the first visible row, and selects `row`. */
export function scrollTo(row: number, top: number): void {
  const x = LARGE ? rowsX : 0;
  const right = LARGE ? rowsRight + (menu.rows.length > visibleRows ? SCROLL_BAR_WIDTH : 0) : WIDTH;
  placeAt(row, top);
  fill(
    x,
    rowsY,
    right - x,
    visibleRows * rowHeight + (NARROW && menu.rows.length > visibleRows ? ARROW_HEIGHT : 0),
    FACE,
  );
  drawRows();
}

/** @hot */
export function select(row: number): void {
  if (row < firstVisible || row >= firstVisible + visibleRows) scrollTo(row, firstVisible);
  else {
    drawPointer(fill);
    selected = row;
    drawPointer(write);
  }
  if ((LARGE || NARROW) && menu.preview) menu.preview();
}

/** Shows a new value in the selected row. */
export function setValue(value: string): void {
  const row = menu.rows[selected];
  row[VALUE] = value;
  if (!LARGE) return scrollTo(selected, firstVisible);
  const x = rowsX + TEXT_INSET + POINTER_MARGIN + widthOf(row[LABEL]) * TEXT_SCALE;
  const y = rowsY + (selected - firstVisible) * rowHeight + TEXT_TOP;
  if (x >= rowsRight) return scrollTo(selected, firstVisible);
  fill(x, y, rowsRight - x, 8 * TEXT_SCALE, FACE);
  drawValue(row, y);
}
