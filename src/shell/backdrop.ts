// What lies around a menu's rows.
import { drawBevel, drawLogo, drawTaskBar, drawWindow } from "../platform/desktop";
import { HEIGHT, LARGE, MONO, WHITE, WIDTH } from "../platform/device.const";
import { ALIGN_CENTRE, label, paint, useFont } from "../platform/screen";
import { ACCENT, FACE, FOOT_HEIGHT, INK, TITLE_HEIGHT } from "../platform/theme.const";
import {
  BODY_HEIGHT,
  DESKTOP_COLOUR,
  FOOT_BOX,
  MENU_WIDTH,
  MENU_X,
  ROW_HEIGHT,
  START_WIDTH,
  START_X,
  TITLE_BOX,
  VISIBLE_ROWS,
} from "./layout.const";

export type RowsPlace = [left: number, top: number, width: number];

export function drawNote(note: string): void {
  if (LARGE) drawTaskBar(note);
  else label(FOOT_BOX, note);
}

export function drawMenuBackdrop(title: string, note: string, rowCount: number): RowsPlace {
  if (LARGE) {
    drawWindow(title, FACE, note);
    const height = Math.min(rowCount, VISIBLE_ROWS) * ROW_HEIGHT;
    return [MENU_X, TITLE_HEIGHT + ((BODY_HEIGHT - height) >> 1), MENU_WIDTH];
  }
  paint(0, 0, WIDTH, HEIGHT, FACE);
  label(TITLE_BOX, title);
  drawNote(note);
  if (MONO) [TITLE_HEIGHT - 1, HEIGHT - FOOT_HEIGHT - 1].forEach((y) => paint(0, y, WIDTH, 1, INK));
  return [MENU_X, TITLE_HEIGHT, MENU_WIDTH];
}

/** The large screen's desktop, with the Start menu risen from its button. */
export function drawDesktop(note: string, rowCount: number): RowsPlace {
  const height = Math.min(rowCount, VISIBLE_ROWS) * ROW_HEIGHT + 8;
  const width = START_X + START_WIDTH + 4;
  const menuTop = HEIGHT - FOOT_HEIGHT - height;
  paint(0, 0, WIDTH, HEIGHT - FOOT_HEIGHT, DESKTOP_COLOUR);
  paint(190, 52, 102, 112, DESKTOP_COLOUR, (pen, left, top) => {
    drawLogo(pen, left + 7, top, 30);
    useFont(pen, WHITE, 2, ALIGN_CENTRE)
      .drawString("Espruino", left + 52, top + 72)
      .drawString("Arcade", left + 52, top + 92);
  });
  paint(0, menuTop, width, height, FACE, (pen, left, top) => {
    drawBevel(pen, left, top, left + width - 1, top + height - 1);
    pen.setColor(ACCENT).fillRect(left + 4, top + 4, left + START_X - 4, top + height - 5);
  });
  drawTaskBar(note, true);
  return [START_X, menuTop + 4, START_WIDTH];
}
