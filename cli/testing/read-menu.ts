// Reads a menu from its pixels. All it knows of the look is that the labels stand in a column, to the right of a pointer.
import type { Picture } from "../../sim/picture.ts";
import { CHARACTERS, columnsOf, pixelAt, POINTER } from "./read-screen.ts";

interface Glyph {
  char: string;
  /** The blank columns that belong to it on each side. */
  before: number;
  after: number;
}

export interface Pointer {
  x: number;
  y: number;
  scale: number;
  paper: number;
}

export interface Row {
  label: string;
  /** The label's left edge, and the middle of its height. */
  x: number;
  y: number;
  ink: number;
  /** The label meets an edge or the row's value, so it may have lost its end, or have run on into the value. */
  isCrowded: boolean;
  isDimmed: boolean;
}

export interface Menu {
  pointer: Pointer;
  /** Those in view, from the top. */
  rows: Row[];
  selected: Row;
}

const SCALES = [2, 1];
const CAPITAL_HEIGHT = 7;
const WIDEST_GLYPH = 7;
const SPACE_WIDTH = columnsOf(" ").length + 1;
/** In columns of the font: how far a label may be from the pointer, and how near to something else it is crowded. */
const FURTHEST_LABEL = 16;
const CROWDED = 6;
/** The pointer with a blank column on each side, which tells it from the tip of an arrow. */
const POINTER_COLUMNS = [0, ...columnsOf(POINTER), 0];

/** By their columns of ink. A double quote has a gap in it, and so is read as two single ones. */
const GLYPHS = new Map(
  CHARACTERS.map((char): [string, Glyph] => {
    const columns = columnsOf(char);
    const [first, last] = [columns.findIndex(Boolean), columns.findLastIndex(Boolean)];
    return [columns.slice(first, last + 1).join(), { char, before: first, after: columns.length - last }];
  }),
);

/** As in the font. The row above sets a ninth bit, so that a part of something taller is no glyph. */
function columnAt(picture: Picture, x: number, y: number, scale: number, paper: number): number {
  if (x < 0 || x >= picture.width) return 0;
  let column = 0;
  for (let row = -1, at = y - 1; row < 8; at = y + ++row * scale)
    column = (column << 1) | Number(at >= 0 && at < picture.height && pixelAt(picture, x, at) !== paper);
  return column;
}

function pointerAt(picture: Picture, x: number, y: number): Pointer | undefined {
  const ink = pixelAt(picture, x, y);
  if (pixelAt(picture, x, y + CAPITAL_HEIGHT - 1) !== ink) return undefined;
  const paper = pixelAt(picture, x + 2, y);
  if (paper === ink) return undefined;
  const scale = SCALES.find((size) =>
    POINTER_COLUMNS.every((column, n) => columnAt(picture, x + (n - 1) * size, y, size, paper) === column),
  );
  return scale ? { x, y, scale, paper } : undefined;
}

/** The text whose top is at `y`, and whose first ink lies between `from` and `to`. A gap wider than a space ends it. */
function rowAt(
  picture: Picture,
  [from, to]: [number, number],
  y: number,
  scale: number,
  paper: number,
): Row | undefined {
  let x = from;
  while (x <= to && !columnAt(picture, x, y, scale, paper)) x++;
  if (x > to) return undefined;
  const column = (n: number): number => columnAt(picture, x + n * scale, y, scale, paper);
  let label = "";
  let end = 0;
  for (let at = 0, last: Glyph | undefined; at - end < 2 * SPACE_WIDTH; at++) {
    const shape: number[] = [];
    while (shape.length <= WIDEST_GLYPH && column(at + shape.length)) shape.push(column(at + shape.length));
    if (!shape.length) continue;
    const glyph = GLYPHS.get(shape.join());
    if (!glyph) break;
    const gap = last ? at - end - last.after - glyph.before : 0;
    if (gap && gap !== SPACE_WIDTH) break;
    label += (gap ? " " : "") + glyph.char;
    end = at += shape.length;
    last = glyph;
  }
  if (!/[a-z\d]/i.test(label)) return undefined;
  const isBracketed = /^\(.*\)$/.test(label);
  return {
    label: (isBracketed ? label.slice(1, -1) : label).replaceAll("''", '"'),
    x,
    y: y + ((CAPITAL_HEIGHT * scale) >> 1),
    ink: pixelAt(picture, x, y + (Math.clz32(column(0)) - 24) * scale),
    isCrowded:
      x + (end + CROWDED) * scale > picture.width ||
      Array.from({ length: CROWDED }, (_, n) => column(end + n)).some(Boolean),
    isDimmed: isBracketed,
  };
}

function rowsBetween(
  picture: Picture,
  across: [number, number],
  [top, bottom]: [number, number],
  paper: number,
): Row[] {
  const rows: Row[] = [];
  for (let y = top; y <= bottom; y++) {
    const row = rowAt(picture, across, y, 2, paper) ?? rowAt(picture, across, y, 1, paper);
    if (!row) continue;
    rows.push(row);
    y = 2 * row.y - y;
  }
  return rows;
}

/** A note or a value may happen to start in the labels' column, but it is out of step with them. */
function inStep(rows: Row[], selected: Row): Row[] {
  const gaps = rows.slice(1).map((row, n) => row.y - rows[n].y);
  const pitch = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 1;
  // A label at a smaller scale is a pixel or so off the middle of its row.
  const slack = 2;
  const isInStep = ({ y }: Row): boolean => {
    const steps = (y - selected.y) / pitch;
    return Math.abs(steps - Math.round(steps)) * pitch <= slack + Math.abs(steps) / 4;
  };
  return rows.filter(isInStep);
}

/** From 0 to 765. */
const brightnessOf = (colour: number): number => (colour >> 16) + ((colour >> 8) & 255) + (colour & 255);

function menuAt(picture: Picture, pointer: Pointer): Menu | undefined {
  const { x, y, scale, paper } = pointer;
  const gutter = x + (POINTER_COLUMNS.length - 2) * scale;
  const reach = CAPITAL_HEIGHT >> 1;
  const across: [number, number] = [gutter, gutter + FURTHEST_LABEL * scale];
  const [beside] = rowsBetween(picture, across, [y - reach - 1, y + reach + 1], paper);
  if (!beside) return undefined;

  let [top, bottom] = [y, y];
  while (top > 0 && pixelAt(picture, gutter, top - 1) === paper) top--;
  while (bottom < picture.height - 1 && pixelAt(picture, gutter, bottom + 1) === paper) bottom++;
  const inColumn = rowsBetween(picture, [gutter, beside.x + 2], [top, bottom], paper);
  const others = inColumn.filter((row) => row.y !== beside.y && row.x >= beside.x - 2);
  const rows = inStep(
    [beside, ...others].sort((a, b) => a.y - b.y),
    beside,
  );
  const contrastOf = ({ ink }: Row): number => Math.abs(brightnessOf(ink) - brightnessOf(paper));
  const fullContrast = Math.max(...rows.map(contrastOf));
  for (const row of rows) row.isDimmed ||= contrastOf(row) < fullContrast;
  return { pointer, rows, selected: beside };
}

/** The pointer keeps to one column. If that is known from an earlier look, the rest of the screen is not searched. */
export function readMenu(picture: Picture, column?: number): Menu | undefined {
  const last = column ?? picture.width - POINTER_COLUMNS.length;
  for (let x = column ?? 0; x <= last; x++) {
    for (let y = 0; y + CAPITAL_HEIGHT <= picture.height; y++) {
      const pointer = pointerAt(picture, x, y);
      const menu = pointer && menuAt(picture, pointer);
      if (menu) return menu;
    }
  }
  return undefined;
}
