import { cutStrip, packStencil } from "../../platform/pack.const";

/** What the gap can show: an arrow for each direction, then the mark that tells it from a dark tile. */
export const GAP_MARKS = cutStrip([
  "...#... ...#... ...#... ..###.. .......",
  "..##... ...##.. ..###.. ..###.. .#...#.",
  ".###### ######. .#####. ..###.. ..#.#..",
  "####### ####### ####### ####### ...#...",
  ".###### ######. ..###.. .#####. ..#.#..",
  "..##... ...##.. ..###.. ..###.. .#...#.",
  "...#... ...#... ..###.. ...#... .......",
]).map(packStencil);

export const NO_ARROW = 4;
export const MARK_SIZE = 7;
