// Where Modern's panels lie on a mono screen.
import { BLACK, WHITE, WIDTH, type Box } from "espruino-arcade/game";
import type { Panels } from "./layout.const";
import { WALL, WELL_HEIGHT, WELL_WIDTH, WELL_X } from "./well.const";

const RIGHT_X = WELL_X + WELL_WIDTH + WALL + 1;
const line = (x: number, y: number, width: number): Box => [x, y, width, 8, BLACK, WHITE, 1];

/** The figures are left of the well, and the pieces right of it. */
export function widePanels(): Panels {
  const width = WELL_X - WALL - 1;
  const half = (WIDTH - RIGHT_X) >> 1;
  return {
    parts: [
      [1, 43, width - 2, 1, WHITE],
      [WIDTH - 20, 24, 20, 15, WHITE],
      [WIDTH - 19, 25, 18, 13, BLACK],
    ],
    next: [line(RIGHT_X, 0, half), RIGHT_X + 5, 12],
    hold: [line(WIDTH - 20, 15, 21), WIDTH - 16, 27],
    previewCell: 3,
    pitch: 9,
    captions: [line(0, 0, width), line(0, 23, 26), line(0, 33, 26)],
    // Eight digits take the blank column beside the wall too.
    figures: [line(0, 10, width + 1), line(26, 23, width - 26), line(26, 33, width - 26)],
    callouts: [line(0, 46, width), line(0, 55, width)],
  };
}

/** The pieces are right of the well, with the held one below the line. The figures are under the well. */
export function narrowPanels(): Panels {
  const y = WELL_HEIGHT + 3;
  return {
    parts: [[RIGHT_X, 60, WIDTH - RIGHT_X, 1, WHITE]],
    next: [undefined, RIGHT_X + 1, 3],
    hold: [undefined, RIGHT_X + 1, 63],
    previewCell: 2,
    pitch: 10,
    captions: [line(0, y, 26), line(0, y + 8, 26), line(46, y + 8, 6)],
    figures: [line(26, y, WIDTH - 26), line(25, y + 8, 21), line(52, y + 8, 12)],
    callouts: [line(0, y + 17, WIDTH)],
  };
}
