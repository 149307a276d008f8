// The large screen's window: a title bar above, a task bar below, and 188 rows between them.
import { BLACK, HEIGHT, WHITE, WIDTH } from "./device.const";
import { ALIGN_LEFT, ALIGN_RIGHT, paint, useFont } from "./screen";
import { ACCENT, FACE, FLAG_COLOURS, FOOT_HEIGHT, SHADOW, TITLE_HEIGHT } from "./theme.const";

/** The edges of a raised button, or of a sunken one. */
export function drawBevel(
  pen: Graphics,
  left: number,
  top: number,
  right: number,
  bottom: number,
  sunken?: boolean,
): void {
  pen
    .setColor(sunken ? WHITE : SHADOW)
    .drawRect(left, top, right, bottom)
    .setColor(sunken ? SHADOW : WHITE)
    .fillRect(left, top, right - 1, top)
    .fillRect(left, top, left, bottom - 1);
}

/** A T piece in four colours. */
export function drawLogo(pen: Graphics, left: number, top: number, cell: number): void {
  FLAG_COLOURS.forEach((colour, index) => {
    const x = left + (index < 3 ? index : 1) * cell;
    const y = top + (index < 3 ? 0 : cell);
    pen.setColor(colour).fillRect(x, y, x + cell - 2, y + cell - 2);
  });
}

export function drawTaskBar(note: string, startIsOpen?: boolean): void {
  paint(0, HEIGHT - FOOT_HEIGHT, WIDTH, FOOT_HEIGHT, FACE, (pen, left, top) => {
    pen.setColor(WHITE).fillRect(left, top + 1, left + WIDTH, top + 1);
    drawBevel(pen, left + 2, top + 4, left + 55, top + 23, startIsOpen);
    drawLogo(pen, left + 7, top + 10, 5);
    useFont(pen, BLACK, 1, ALIGN_LEFT).drawString("Start", left + 26, top + 10);
    useFont(pen, BLACK, 1, ALIGN_RIGHT).drawString(note, left + WIDTH - 8, top + 10);
  });
}

export function drawWindow(title: string, body: number, note?: string): void {
  paint(0, 0, WIDTH, TITLE_HEIGHT, ACCENT, (pen, left, top) => {
    drawLogo(pen, left + 6, top + 7, 7);
    useFont(pen, WHITE, 2, ALIGN_LEFT).drawString(title, left + 34, top + 6);
  });
  paint(0, TITLE_HEIGHT, WIDTH, HEIGHT - TITLE_HEIGHT - FOOT_HEIGHT, body);
  drawTaskBar(note || "");
}
