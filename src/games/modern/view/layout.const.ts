// Makes Modern's scenes from the panels of this screen.
import {
  BLACK,
  caption,
  HEIGHT,
  LARGE,
  madeOnCall,
  makeScene,
  MONO,
  NARROW,
  textWidth,
  THEME,
  WHITE,
  WIDTH,
} from "espruino-arcade/game";
import type { Area, Box, Part } from "espruino-arcade/game";
import { filled, type Layout } from "../../shared/tetris/view/places.const";
import { BACKDROP, RAIL_COLOUR } from "./colours.const";
import { narrowPanels, widePanels } from "./mono-panels.const";
import { colourPanels } from "./panels.const";
import { CELL, RAIL, WALL, WELL, WELL_HEIGHT, WELL_WIDTH, WELL_X, WELL_Y } from "./well.const";

/** A panel's heading, and the corner of its first piece. */
type Pieces = [heading: Box | undefined, x: number, y: number];

export interface Panels {
  parts: Part[];
  hold: Pieces;
  next: Pieces;
  previewCell: number;
  /** From one of the next pieces down to the one after it. */
  pitch: number;
  /** For the mode's name. */
  title?: Box;
  /** Each of these two is for the score, the lines and the level. */
  captions: Box[];
  figures: Box[];
  /** For the words about a clear. */
  callouts: Box[];
  gauge?: Area;
  /** What wipes the figures with their captions. */
  blanks?: Part[];
}

// The places of Modern's own values in the layout.
export const LEVEL_VALUE = 2;
export const CALLOUT_VALUE = 3;
export const BONUS_VALUE = 4;

const panels = NARROW ? narrowPanels() : MONO ? widePanels() : colourPanels();
export const { previewCell: PREVIEW_CELL, pitch: PREVIEW_PITCH } = panels;
export const [, HOLD_X, HOLD_Y] = panels.hold;
export const [, NEXT_X, NEXT_Y] = panels.next;
/** The narrowest screens have room for only six digits, and give a longer score in thousands. */
export const SHORTENS_SCORE = panels.figures[0][2] < textWidth("8888888");
export const [GAUGE_X, GAUGE_Y, GAUGE_WIDTH, GAUGE_HEIGHT] = panels.gauge ?? [0, 0, 0, 0];

function around(thickness: number, colour: number): Part {
  const top = Math.max(0, WELL_Y - thickness);
  return [
    WELL_X - thickness,
    top,
    WELL_WIDTH + 2 * thickness,
    WELL_Y + WELL_HEIGHT + thickness - top,
    colour,
  ];
}

const walls = [...(MONO ? [around(WALL, WHITE)] : []), around(RAIL, RAIL_COLOUR)];

/** A caption with room for the longest word that a mode may put in its place. */
function captionFor(box: Box | undefined, text: string, longest = text): Part[] {
  if (!box) return [];
  const fitted = caption(box, textWidth(longest) > textWidth(text) ? longest : text);
  return [[...fitted.slice(0, -1), text] as Part];
}

const headings = [...captionFor(panels.hold[0], "Hold"), ...captionFor(panels.next[0], "Next")];
/** A menu's window would cut through any text that is lower than this. */
const isInReach = ([, y, , height]: Part): boolean => LARGE && y + height > THEME.titleHeight;

export const LAYOUT = madeOnCall<Layout>({
  scene: makeScene([
    [0, 0, WIDTH, HEIGHT, BACKDROP],
    ...walls,
    ...panels.parts,
    WELL,
    ...headings.filter((text) => !isInReach(text)),
  ]),
  values: [...panels.figures, ...panels.callouts],
});

const texts = [
  ...headings.filter(isInReach),
  ...captionFor(panels.title, "Marathon"),
  ...captionFor(panels.captions[0], "Score"),
  ...captionFor(panels.captions[1], "Lines", "To go"),
  ...captionFor(panels.captions[2], NARROW ? "L" : "Level"),
];
export const HAS_TITLE = !!panels.title;
export const CAPTIONS = makeScene([
  ...(LARGE && panels.gauge ? [filled(panels.gauge, BACKDROP)] : []),
  ...texts,
]);

/** Wipes the captions and the figures. */
export const BLANKS = makeScene([
  ...(panels.blanks ?? []),
  ...texts
    .filter(([, , , , paper]) => paper !== BLACK)
    .map(([x, y, width, height, paper]) => filled([x, y, width, height], paper)),
]);

// The countdown lies under a new piece, and above a ghost that rests on Dig's garbage.
export const COUNT_SCALE = LARGE ? 4 : CELL > 6 ? 3 : 2;
export const COUNT_WIDTH = 4 * CELL;
export const COUNT_HEIGHT = Math.ceil((8 * COUNT_SCALE) / CELL) * CELL;
export const COUNT_X = WELL_X + 3 * CELL;
export const COUNT_Y = WELL_Y + 8 * CELL - COUNT_HEIGHT;
