// Opens a menu, and draws what is round its rows. On the large screen it is a window, and on the others it covers the
// whole screen.
import { BLACK, HEIGHT, LARGE, MONO, NARROW, TOUCH, WHITE, WIDTH } from "../../platform/device.const";
import { ICON_SIDE } from "../../platform/listing.const";
import { drawScene, fill, label, write, type Area } from "../../platform/screen";
import { FACE, FOOT_HEIGHT, INK, SHADOW, TEXT_SCALE, TITLE_HEIGHT } from "../../platform/theme.const";
import { drawDesktop, drawTaskBar } from "../desktop";
import { CONFETTI_SCENE, DESKTOP, START_MENU_WIDTH, START_STRIPE_WIDTH, TASK_BAR_Y } from "../desktop.const";
import { backdrop, cover, showBackdrop } from "../layers";
import {
  BAR_HEIGHT,
  FIGURE_COLUMNS,
  FIGURE_HEIGHT,
  FIGURE_PAPER,
  FIGURE_SCALE,
  HEADING_HEIGHT,
  NARROW_WINDOW,
  PLAIN_TONE,
  RECORD_TONE,
  ROW_HEIGHT,
  ROWS_HEIGHT,
  WIDE_WINDOW,
} from "../layout.const";
import { saveProblem } from "../saves/log";
import { labelLines } from "../text";
import { drawRows, layOutRows, menu, placeAt, VALUE, type Menu } from "./view";

// The inside of a window. On the other screens these keep the values of the whole screen.
export let windowX = 0;
export let windowY = 0;
export let windowWidth = WIDTH;
let headingHeight = HEADING_HEIGHT;

export function inkOn(tone: number): number {
  return MONO ? 1 - tone : tone === RECORD_TONE ? BLACK : WHITE;
}

const heightOfFigures = ({ figures }: Menu): number =>
  figures && figures.length
    ? Math.ceil(figures.length / FIGURE_COLUMNS) * FIGURE_HEIGHT + (NARROW ? 2 : MONO ? 3 : 4)
    : 0;

/** A save that has failed matters more than any note. */
export function drawNote(text: string): void {
  const note = saveProblem || text;
  if (LARGE && menu.decorate) drawTaskBar(note);
  else if (LARGE) write(windowX, windowY + headingHeight, windowWidth, BAR_HEIGHT, FACE, INK, 1, note);
  else if (NARROW) labelLines([0, HEIGHT - FOOT_HEIGHT, WIDTH, FOOT_HEIGHT, FACE, INK, 1], note);
  else write(0, HEIGHT - FOOT_HEIGHT, WIDTH, FOOT_HEIGHT, FACE, INK, 1, note);
}

function drawHeading(scale: number): void {
  const tone = menu.tone ?? PLAIN_TONE;
  (NARROW ? labelLines : label)(
    [windowX, windowY, windowWidth, headingHeight, tone, inkOn(tone), scale],
    menu.title,
  );
}

function drawFigures(top: number): void {
  const width = (windowWidth / FIGURE_COLUMNS) | 0;
  const height = heightOfFigures(menu);
  if (!height) return;
  if (!MONO) fill(windowX, top, windowWidth, height - 1, FIGURE_PAPER);
  if (!LARGE) fill(0, top + height - 1, WIDTH, 1, INK);
  (menu.figures as string[]).forEach((figure, index) => {
    const x = windowX + (index % FIGURE_COLUMNS) * width;
    const y = top + (MONO ? 1 : 2) + ((index / FIGURE_COLUMNS) | 0) * FIGURE_HEIGHT;
    label([x, y, width, FIGURE_HEIGHT, FIGURE_PAPER, INK, FIGURE_SCALE], figure);
  });
}

function drawScreen(): void {
  fill(0, 0, WIDTH, HEIGHT, FACE);
  if (MONO) fill(0, HEADING_HEIGHT, WIDTH, 1, INK);
  drawHeading(TEXT_SCALE);
  drawFigures(TITLE_HEIGHT);
  if (!NARROW || !menu.isPage) {
    if (MONO) fill(0, HEIGHT - FOOT_HEIGHT - 1, WIDTH, 1, INK);
    drawNote(menu.note);
  }
  drawRows();
  if (NARROW && menu.preview) menu.preview();
}

/** A raised edge round the window's inside, which ends at `bottom`. */
function drawEdges(bottom: number): void {
  fill(windowX - 1, windowY - 1, windowWidth + 1, 1, WHITE);
  fill(windowX - 1, windowY, 1, bottom - windowY, WHITE);
  fill(windowX + windowWidth, windowY - 1, 1, bottom - windowY + 1, SHADOW);
  fill(windowX - 1, bottom, windowWidth + 2, 1, SHADOW);
}

/** The Start menu rises from its button. Its icons lie on a stripe down its left side. */
function openStartWindow(next: Menu): void {
  const height = Math.min(next.rows.length, ((TASK_BAR_Y - 10) / ROW_HEIGHT) | 0) * ROW_HEIGHT;
  const bottom = TASK_BAR_Y - 1;
  windowX = 1;
  windowY = bottom - height - 6;
  windowWidth = START_MENU_WIDTH - 2;
  layOutRows(next, START_STRIPE_WIDTH, windowY + 3, START_MENU_WIDTH - 1, height);
  cover(() => {
    drawEdges(bottom);
    fill(1, windowY, START_STRIPE_WIDTH - 1, height + 6, PLAIN_TONE);
    fill(START_STRIPE_WIDTH, windowY, START_MENU_WIDTH - 1 - START_STRIPE_WIDTH, height + 6, FACE);
    drawNote(menu.note);
    drawRows();
    if (next.preview) next.preview(true);
  }, DESKTOP);
}

function openWindow(next: Menu): void {
  const { rows, figures, isOverGame } = next;
  const isWide = next.isPage || figures || rows.some((row) => !!row[VALUE]);
  const ceiling = isOverGame ? TITLE_HEIGHT + 1 : 0;
  headingHeight = figures ? TITLE_HEIGHT : BAR_HEIGHT;
  const above = headingHeight + BAR_HEIGHT + heightOfFigures(next);
  const height =
    above + Math.min(rows.length, ((TASK_BAR_Y - ceiling - above - 4) / ROW_HEIGHT) | 0) * ROW_HEIGHT + 2;
  windowWidth = (isWide ? WIDE_WINDOW : NARROW_WINDOW) - 2;
  windowX = (WIDTH - windowWidth) >> 1;
  windowY = (ceiling + TASK_BAR_Y - height) >> 1;
  const area: Area = [windowX - 1, windowY - 1, windowWidth + 2, height + 2];
  layOutRows(next, windowX, windowY + above, windowX + windowWidth, height - above);
  // Round any other window, scraps of the game would show.
  if (!isOverGame && backdrop !== drawDesktop) showBackdrop(drawDesktop);
  cover(
    () => {
      if (next.tone === RECORD_TONE) drawScene(CONFETTI_SCENE);
      drawEdges(windowY + height);
      drawHeading(figures ? TEXT_SCALE : 1);
      if (TOUCH && !figures)
        write(windowX + windowWidth - 22, windowY + 1, 21, BAR_HEIGHT - 2, FACE, INK, 1, "X");
      drawNote(menu.note);
      fill(
        windowX,
        windowY + headingHeight + BAR_HEIGHT,
        windowWidth,
        height - headingHeight - BAR_HEIGHT,
        FACE,
      );
      drawFigures(windowY + headingHeight + BAR_HEIGHT);
      drawRows();
    },
    next.tone === RECORD_TONE ? DESKTOP : area,
  );
}

export function openMenu(next: Menu, first: number): void {
  if (LARGE) (next.decorate ? openStartWindow : openWindow)(next);
  else {
    const above = heightOfFigures(next);
    const height = NARROW && next.isPage ? HEIGHT - TITLE_HEIGHT : ROWS_HEIGHT - above;
    layOutRows(next, next.decorate ? ICON_SIDE + 2 : 0, TITLE_HEIGHT + above, WIDTH, height);
    cover(drawScreen);
  }
  placeAt(first, 0);
}
