// The faces at the two sizes of tile: the usual one, and the larger one with which Easy fills the table.
import {
  colourAt,
  makeTiles,
  MONO,
  plotSprite,
  spriteHeight,
  type Sprite,
  type Tiles,
} from "espruino-arcade/game";
import { EASY_CELL } from "../play/levels.const";
import { KINDS, LARGER_MONO_FACES, OUTLINE, SMALL_FACES } from "./faces.const";
import { CELL, FACE_INSET, GAP, TABLE, TILE, TILE_EDGE } from "./layout.const";
import { resize } from "./resize.const";

/** The height of the shaded edge under a face. */
const lipOf = (cell: number): number => (cell > 20 ? 2 : 1);
export const EASY_LIP = lipOf(EASY_CELL);

/** The smallest tiles have no margin to spare. */
const facesFor = (cell: number): Sprite[] =>
  SMALL_FACES.map((face) =>
    resize(face, Math.max(spriteHeight(face), cell - GAP - lipOf(cell) - 2), OUTLINE),
  );

const faces = MONO ? SMALL_FACES : facesFor(CELL);
const easyFaces = MONO ? LARGER_MONO_FACES : facesFor(EASY_CELL);
const leftInset = (cell: number, [face]: Sprite[]): number => (cell - GAP - spriteHeight(face) + 1) >> 1;
export const [FACE_LEFT, EASY_FACE_LEFT] = [leftInset(CELL, faces), leftInset(EASY_CELL, easyFaces)];
export const EASY_FACE_TOP = MONO ? (EASY_CELL - spriteHeight(easyFaces[0])) >> 1 : FACE_INSET;

/** A colour screen paints marked tiles, and all of Easy's, from these. In one text they take less RAM than in a list. */
export const [FACES, EASY_FACES] = [faces.join(""), easyFaces.join("")];
export const [FACE_BYTES, EASY_FACE_BYTES] = [faces[0].length, easyFaces[0].length];

function colourTile(face: Sprite): Sprite {
  const last = CELL - GAP - 1;
  return plotSprite(CELL, CELL, (x, y) => {
    if (x > last || y > last || (x % last === 0 && y % last === 0)) return TABLE;
    const isEdge = y > last - lipOf(CELL) - (x % last ? 0 : 1);
    return colourAt(face, x - FACE_LEFT, y - FACE_INSET) ?? (isEdge ? TILE_EDGE : TILE);
  });
}

/** A mono tile is only as high as its face, which can then hop inside a frame. */
const monoTile = (cell: number, left: number) => (face: Sprite) =>
  plotSprite(cell, spriteHeight(face), (x, y) => colourAt(face, x - left, y));

const sheetOf = (tiles: Sprite[]): Tiles =>
  makeTiles({ " ": TABLE, ...Object.fromEntries(tiles.map((tile, index) => [KINDS[index], tile])) });

export const TILES = sheetOf(faces.map(MONO ? monoTile(CELL, FACE_LEFT) : colourTile));
/** Only a mono screen has these. In colour, ready tiles of this size would take 30 KB. */
export const EASY_TILES = MONO ? sheetOf(easyFaces.map(monoTile(EASY_CELL, EASY_FACE_LEFT))) : TILES;
