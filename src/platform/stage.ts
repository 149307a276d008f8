// A map of tiles, and the actors that move over it. With no frame in RAM, nothing can be read back from the screen. So
// each area that has changed is put together afresh from the map and the actors, and sent once.
import { openTiles, paint, present, type DrawTiles } from "#display";
import { HEIGHT, MONO, WHITE, WIDTH } from "./device.const";
import { needsPaint } from "./screen";
import { spriteHeight, spriteWidth, type Sprite } from "./sprite";
import type { Scenery } from "./tiles.const";

/** A sprite, with the place of its top left corner on the map in pixels. Change any of these, and call `drawChanges`. */
export interface Actor {
  sprite: Sprite;
  x: number;
  y: number;
}

/** What the screen shows of an actor, which is nothing at first. `right` and `bottom` lie just outside it. */
interface Shown extends Actor {
  left: number;
  top: number;
  right: number;
  bottom: number;
  look?: Sprite;
}

type Edges = [left: number, top: number, right: number, bottom: number];
const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;
/** After a longer jump, it is quicker to paint the old place and the new apart. */
const LONGEST_STEP_SQUARED = 144;
/** An actor that has not been drawn is shown here, where no map reaches. */
const NOWHERE = -1;

let cells: Uint8Array[];
let sprites: Scenery["sprites"];
let paper: number | undefined;
let codes: string;
let drawTiles: DrawTiles;
let tileWidth: number;
let tileHeight: number;
/** Where the map lies on the screen. All other places are counted from its corner. */
let mapX: number;
let mapY: number;
let mapWidth: number;
let mapHeight: number;
let actors: Shown[];
/** No two of these overlap. */
let changes: Edges[];

// The area that is being noted or painted.
let left: number;
let top: number;
let right: number;
let bottom: number;

function checkCodes(text: string): void {
  for (let at = 0; at < codes.length; at++) text = text.split(codes[at]).join("");
  if (text) throw new Error("The scenery has no tile for " + JSON.stringify(text[0]));
}

/** Sets up a map, with its top left corner at `x`, `y`, and with no actors. Each row has a character for each cell. It draws nothing. */
export function openStage(scenery: Scenery, rows: string[], x: number, y: number): void {
  ({ sprites, paper } = scenery);
  ({ codes, width: tileWidth, height: tileHeight } = scenery.tiles);
  mapX = x | 0;
  mapY = y | 0;
  mapWidth = rows[0].length * tileWidth;
  mapHeight = rows.length * tileHeight;
  if (rows.some((row) => row.length !== rows[0].length))
    throw new Error("A map's rows must all be as long as its first");
  if (mapX < 0 || mapY < 0 || mapX + mapWidth > WIDTH || mapY + mapHeight > HEIGHT)
    throw new Error("This map of " + mapWidth + "x" + mapHeight + " pixels reaches past the screen");
  checkCodes(rows.join(""));
  cells = rows.map((row) => E.toUint8Array(row));
  drawTiles = openTiles(scenery.tiles);
  actors = [];
  changes = [];
}

/** Takes the change at this place out of the list, and makes the area large enough to cover it. */
function absorb(at: number): void {
  const other = changes.splice(at, 1)[0];
  left = Math.min(left, other[LEFT]);
  top = Math.min(top, other[TOP]);
  right = Math.max(right, other[RIGHT]);
  bottom = Math.max(bottom, other[BOTTOM]);
}

/** Lists the area as changed. It absorbs any change that it overlaps, and may then overlap another. @hot */
function noteArea(): void {
  let at = 0;
  let other;
  while ((other = changes[at++]))
    if (other[TOP] < bottom && other[BOTTOM] > top && other[LEFT] < right && other[RIGHT] > left) {
      absorb(at - 1);
      at = 0;
    }
  changes.push([left, top, right, bottom]);
}

function noteChange(x1: number, y1: number, x2: number, y2: number): void {
  left = x1;
  top = y1;
  right = x2;
  bottom = y2;
  noteArea();
}

/** A cell's character, or "" beyond the map. @hot */
export function cellAt(column: number, row: number): string {
  const line = cells[Math.floor(row)];
  return line && column >= 0 && column < line.length ? String.fromCharCode(line[column | 0]) : "";
}

/** `drawChanges` repaints the cell. */
export function setCell(column: number, row: number, code: string): void {
  if (!cellAt(column, row)) throw new Error("The map has no cell at " + column + ", " + row);
  if (code.length !== 1 || codes.indexOf(code) < 0)
    throw new Error("The scenery has no tile for " + JSON.stringify(code));
  cells[(row |= 0)][(column |= 0)] = code.charCodeAt(0);
  noteChange((column *= tileWidth), (row *= tileHeight), column + tileWidth, row + tileHeight);
}

/** It lies in front of the actors that were added before it. */
export function addActor(sprite: Sprite, x: number, y: number): Actor {
  const actor = { x, y, left: NOWHERE, top: NOWHERE, right: NOWHERE, bottom: NOWHERE, sprite };
  actors.push(actor);
  return actor;
}

export function removeActor(actor: Actor): void {
  const shown = actor as Shown;
  if (actors.indexOf(shown) < 0) return;
  actors.splice(actors.indexOf(shown), 1);
  noteChange(shown.left, shown.top, shown.right, shown.bottom);
}

/** Whether the rectangles of their sprites overlap. */
export function overlaps(one: Actor, other: Actor): boolean {
  return (
    one.y < other.y + spriteHeight(other.sprite) &&
    other.y < one.y + spriteHeight(one.sprite) &&
    one.x < other.x + spriteWidth(other.sprite) &&
    other.x < one.x + spriteWidth(one.sprite)
  );
}

function noteNewLook(actor: Shown): void {
  noteChange(actor.left, actor.top, actor.right, actor.bottom);
  actor.look = actor.sprite;
  noteChange(
    (actor.left = actor.x | 0),
    (actor.top = actor.y | 0),
    (actor.right = actor.left + spriteWidth(actor.look)),
    (actor.bottom = actor.top + spriteHeight(actor.look)),
  );
}

/** @hot */
function paintArea(pen: Graphics, x: number, y: number): void {
  let rowY = top - (top % tileHeight);
  let at = 0;
  let item;
  x -= left;
  y -= top;
  do
    if (MONO) drawTiles(cells[rowY / tileHeight], x, y + rowY, WHITE);
    else {
      const line = cells[rowY / tileHeight];
      let tileX = left - (left % tileWidth);
      do if ((item = sprites[line[tileX / tileWidth]])) pen.drawImage(item, x + tileX, y + rowY);
      while ((tileX += tileWidth) < right);
    }
  while ((rowY += tileHeight) < bottom);
  while ((item = actors[at++]))
    if (item.top < bottom && item.bottom > top && item.left < right && item.right > left)
      pen.drawImage(item.sprite, x + item.left, y + item.top);
}

/** Cuts the area down to the map, and returns whether any of it is left. */
function clipArea(): boolean {
  left = Math.max(left, 0);
  top = Math.max(top, 0);
  right = Math.min(right, mapWidth);
  bottom = Math.min(bottom, mapHeight);
  return left < right && top < bottom;
}

/**
 * Repaints what has changed since the stage was last drawn. It has loops in place of smaller functions, because a call
 * takes as long as ten other operations, and much of Pixl.js's stack. @hot
 */
export function drawChanges(): void {
  let at = 0;
  let item, across, down;
  while ((item = actors[at++])) {
    across = (item.x | 0) - item.left;
    down = (item.y | 0) - item.top;
    if (item.sprite !== item.look || across * across + down * down > LONGEST_STEP_SQUARED) noteNewLook(item);
    else if (across | down) {
      // The old place and the new make one area.
      left = item.left += across;
      top = item.top += down;
      right = item.right += across;
      bottom = item.bottom += down;
      if (across > 0) left -= across;
      else right -= across;
      if (down > 0) top -= down;
      else bottom -= down;
      noteArea();
    }
  }
  while ((item = changes.pop())) {
    if (
      ((left = item[LEFT]) |
        (top = item[TOP]) |
        (mapWidth - (right = item[RIGHT])) |
        (mapHeight - (bottom = item[BOTTOM]))) >=
        0 ||
      clipArea()
    ) {
      // Mono tiles are glyphs, and Espruino drops one that starts in an area's last column.
      if (MONO && right % tileWidth === 1) right++;
      paint(mapX + left, mapY + top, right - left, bottom - top, paper, paintArea);
    }
    // A mono frame is sent from its first change to its last, with all that lies between.
    if (MONO) present();
  }
}

/** Paints the whole map, and its actors. */
export function drawStage(): void {
  cells.forEach((line, row) => {
    const y = mapY + row * tileHeight;
    if (needsPaint([mapX, y, mapWidth, tileHeight])) drawTiles(line, mapX, y);
  });
  for (const actor of actors) actor.look = undefined;
  drawChanges();
}
