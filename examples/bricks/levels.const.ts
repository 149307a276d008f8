// The walls stand side by side. A digit is a brick of that colour, and S a steel one, which takes two hits.
const STRIP = [
  "..........|....11....|1.2.33.2.1|SSSSSSSSSS|..4....4..|S..1111..S",
  "1111111111|...2222...|1.2.33.2.1|..........|...4..4...|S.222222.S",
  "2222222222|..333333..|..........|5555555555|..444444..|S33S33S33S",
  "3333333333|.44444444.|S.S.SS.S.S|4..4..4..4|.44S44S44.|S44444444S",
  "4444444444|5555555555|..........|3333333333|4444444444|S.5.55.5.S",
  "5555555555|...S..S...|5.4.33.4.5|2..2..2..2|4.4....4.4|S........S",
  "..........|..........|5.4.33.4.5|1111111111|...4..4...|SSS....SSS",
];

export const [EMPTY, STEEL, CRACKED] = [..." Ss"].map((mark) => mark.charCodeAt(0));
export const COLUMNS = 10;
export const ROWS = 15;
const FIRST_ROW = 1;

const walls = STRIP[0]
  .split("|")
  .map((_, place) =>
    (" ".repeat(FIRST_ROW * COLUMNS) + STRIP.map((row) => row.split("|")[place]).join(""))
      .replaceAll(".", " ")
      .padEnd(COLUMNS * ROWS),
  );
export const WALL_COUNT = walls.length;
/** One long text stays in flash, where a list would take RAM. */
export const WALLS = walls.join("");

// The rules measure in their own units, so that the game is the same on every screen.
export const BRICK_WIDTH = 240;
export const BRICK_HEIGHT = 100;
export const FIELD_WIDTH = COLUMNS * BRICK_WIDTH;
/** No brick reaches this far down. */
export const WALL_BOTTOM = (FIRST_ROW + STRIP.length) * BRICK_HEIGHT;
export const BAT_REACH = 200;
export const BAT_SPEED = 56;
/** The bat has a lane of its own, under the field. */
export const BAT_TOP = ROWS * BRICK_HEIGHT;
export const RADIUS = 35;
