import { MONO } from "../../platform/device.const";
import { cutStrip, packStencil } from "../../platform/pack.const";

/** What the gap can show: an arrow for each direction, then the mark that tells it from a dark tile. */
const SMALL = [
  "...#... ...#... ...#... ..###.. .......",
  "..##... ...##.. ..###.. ..###.. .#...#.",
  ".###### ######. .#####. ..###.. ..#.#..",
  "####### ####### ####### ####### ...#...",
  ".###### ######. ..###.. .#####. ..#.#..",
  "..##... ...##.. ..###.. ..###.. .#...#.",
  "...#... ...#... ..###.. ...#... .......",
];

const BIG_LEFT = [
  ".......#.......",
  "......##.......",
  ".....###.......",
  "....####.......",
  "...#####.......",
  "..#############",
  ".##############",
  "###############",
  ".##############",
  "..#############",
  "...#####.......",
  "....####.......",
  ".....###.......",
  "......##.......",
  ".......#.......",
];

const turnedOver = (picture: string[]): string[] =>
  picture.map((_, x) => picture.map((row) => row[x]).join(""));
const BIG_UP = turnedOver(BIG_LEFT);
const BIG_DOWN = BIG_UP.slice().reverse();
const PICTURES = MONO ? cutStrip(SMALL) : [BIG_LEFT, turnedOver(BIG_DOWN), BIG_UP, BIG_DOWN];

export const GAP_MARKS = PICTURES.map(packStencil);
export const MARK_SIZE = PICTURES[0].length;
export const NO_ARROW = 4;
