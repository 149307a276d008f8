// Pieces and cells as two-bit images. Their palette makes the difference between live, locked, ghost and erased.
import { BLACK, forScreen, MONO, PANE_IS_SCREEN, rgb, WHITE } from "../../platform/device.const";
import { packBits, packBytes, packPalette } from "../../platform/pack.const";
import { POSE_BOXES, STRIDE } from "../rules/pieces.const";

export const CELL = forScreen({ large: 9, square: 8, mono: 3 });

/** 1 inside, 2 along the top and left edges, 3 along the bottom and right. 0 is transparent. */
const cellPixel = (x: number, y: number): number => (x === CELL - 1 || y === CELL - 1 ? 3 : x && y ? 1 : 2);

function packCells(picture: string[]): string {
  const pixels: number[] = [];
  for (let y = 0; y < picture.length * CELL; y++) {
    for (let x = 0; x < picture[0].length * CELL; x++) {
      pixels.push(
        picture[Math.floor(y / CELL)][Math.floor(x / CELL)] === "#" ? cellPixel(x % CELL, y % CELL) : 0,
      );
    }
  }
  return packBits(pixels, 2);
}

const header = (picture: string[]): string =>
  packBytes([picture[0].length * CELL, picture.length * CELL, 2 | 64 | 128, 0]);

const shapes: string[] = [];
const shapeOfPose: number[] = [];
const corners: number[] = [];
POSE_BOXES.forEach((box) => {
  const rows = box.filter((row) => row.indexOf("#") >= 0);
  const left = Math.min.apply(
    null,
    rows.map((row) => row.indexOf("#")),
  );
  const right = Math.max.apply(
    null,
    rows.map((row) => row.lastIndexOf("#")),
  );
  const shape = rows.map((row) => row.slice(left, right + 1)).join(" ");
  if (shapes.indexOf(shape) < 0) shapes.push(shape);
  shapeOfPose.push(shapes.indexOf(shape));
  corners.push(box.indexOf(rows[0]) * STRIDE + left);
});

const pictures = shapes.map((shape) => shape.split(" "));
/** A sprite is its header, a palette, and its pixels. Every shape's pixels are padded to the same length. */
export const SPRITE_HEADERS = pictures.map(header).join("");
export const SPRITE_BYTES = packCells(["###", "###"]).length;
export const SPRITE_PIXELS = pictures
  .map((picture) => (packCells(picture) + "\0".repeat(SPRITE_BYTES)).substr(0, SPRITE_BYTES))
  .join("");
export const SHAPE_COUNT = shapes.length;
export const SHAPE_OF_POSE = new Uint8Array(shapeOfPose);
/** From a pose's box to its sprite, in cells of the well. */
export const SPRITE_CORNERS = new Uint8Array(corners);

/** Around a palette, one cell as an image inside a string. */
export const TILE_HEAD = "\0" + header(["#"]);
export const TILE_PIXELS = packCells(["#"]);

const paneColours = [BLACK];

/** The colours of a cell's inside, its top left edge and its bottom right edge. */
export type Look = [inside: number, light: number, shade: number];

const packLook = (look: Look): string => packPalette([0].concat(look));

function packForPane(look: Look): string {
  const inPane = look.map((colour) => {
    if (paneColours.indexOf(colour) < 0) paneColours.push(colour);
    return PANE_IS_SCREEN ? colour : paneColours.indexOf(colour);
  });
  return packLook(inPane as Look);
}

const RED = rgb(255, 0, 0);
const BLUE = rgb(0, 0, 255);
const STEEL = rgb(88, 88, 104);
/** I, O, T, S, Z, J, L. The square screen has no orange. */
const PIECE_COLOURS = forScreen({
  large: [
    rgb(0, 208, 232),
    rgb(248, 216, 0),
    rgb(176, 72, 232),
    rgb(64, 208, 64),
    rgb(240, 56, 56),
    rgb(56, 104, 248),
    rgb(248, 144, 0),
  ],
  square: [rgb(0, 255, 255), rgb(255, 255, 0), rgb(255, 0, 255), rgb(0, 255, 0), RED, BLUE, WHITE],
  mono: [WHITE],
});

const SOLID: Look = [WHITE, WHITE, WHITE];
const SPACED: Look = [WHITE, WHITE, BLACK];
const HOLLOW: Look = [BLACK, WHITE, WHITE];
const CLASSIC: Look = forScreen({
  large: [rgb(0, 128, 0), BLUE, BLUE],
  square: [rgb(0, 255, 0), BLUE, BLUE],
  mono: SOLID,
});

/** For each rule set, the looks of the live pieces and of the locked cells. A short list is used over and over. */
const LOOKS: [live: Look[], locked: Look[]][] = [
  [[CLASSIC], [MONO ? SPACED : CLASSIC]],
  [
    PIECE_COLOURS.map((colour): Look =>
      forScreen({ large: [colour, WHITE, STEEL], square: [colour, WHITE, BLACK], mono: SOLID }),
    ),
    [forScreen({ large: [rgb(192, 192, 192), WHITE, STEEL], square: SPACED, mono: HOLLOW })],
  ],
  [
    PIECE_COLOURS.map((colour): Look => (MONO ? SOLID : [colour, colour, BLACK])),
    PIECE_COLOURS.map((colour): Look => [colour, colour, BLACK]),
  ],
];

export const LIVE_PALETTES = LOOKS.map((looks) => looks[0].map(packForPane));
export const LOCKED_PALETTES = LOOKS.map((looks) => looks[1].map(packForPane));
/** Previews are drawn on the screen, not in the pane. */
export const PREVIEW_PALETTES = LOOKS.map((looks) => looks[0].map(packLook));
export const EMPTY_PALETTE = packForPane([BLACK, BLACK, BLACK]);
export const FLASH_PALETTE = packForPane(SOLID);
export const GHOST_PALETTE = packForPane(
  forScreen({ large: [BLACK, STEEL, STEEL], square: HOLLOW, mono: [WHITE, BLACK, BLACK] }),
);

while (paneColours.length < 16) paneColours.push(BLACK);
if (paneColours.length > 16) throw new Error("The pane has room for 16 colours");
export const PANE_PALETTE = new Uint16Array(paneColours);
