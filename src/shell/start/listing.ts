// What the Start menu shows of each game, from its files and its saves. No game is run for it.
import { readFile } from "#system";
import { after, TAP_TIMER } from "../../platform/clock";
import { BLACK, HAS_FRAME, LARGE, MONO, NARROW } from "../../platform/device.const";
import { COVER_HEIGHT, COVER_WIDTH, ICON_BYTES, ICON_SIDE } from "../../platform/listing.const";
import { drawScene, fill, label, paint, stamp, write } from "../../platform/screen";
import { FACE, TEXT_SCALE } from "../../platform/theme.const";
import { zoom } from "../../platform/zoom";
import { mismatchOf } from "../cartridges";
import {
  BLANK_COVER_SCENE,
  COVER_SCALE,
  COVER_X,
  COVER_Y,
  EMBLEM_SCENE,
  PREVIEW_BOXES,
  START_STRIPE_WIDTH,
} from "../desktop.const";
import { FEWEST, ID, KIND, SAVE_ID, TITLE } from "../header-fields.const";
import { PAUSED_INK, PLAIN_TONE, START_HINT, TAG_INK, TEXT_INSET } from "../layout.const";
import { drawNote } from "../menu/frame";
import { rowsRight } from "../menu/view";
import { FIRST_TABLE, UNFINISHED } from "../saves/format/parts.const";
import { gameKey, useSavesOf } from "../saves/game-keys";
import { placeOfKey } from "../saves/log";
import { categoriesWithTables, loadTable } from "../saves/tables";
import { describeLow } from "../session/results";
import { widthOf } from "../../platform/font";

/** A cover takes long to draw, so it waits until the pointer has come to rest. */
const PREVIEW_MS = 160;
const ICON_X = LARGE ? (START_STRIPE_WIDTH - ICON_SIDE) / 2 : 1;
const MARK_WIDTH = 5;

/** The icon, and then any cover. A game that was made for another shell has none that this one can read. */
function artOf(header: string[]): string | undefined {
  return mismatchOf(header) ? "" : readFile("arcade.data." + header[ID]);
}

/** A game's header, and whether it has an unfinished round. A row that is no game's has an empty header. */
export type Listing = [header: string[], isUnfinished?: boolean];
const HEADER = 0;

export function listingOf(line: string): Listing {
  const header = line.split(",");
  useSavesOf(header[SAVE_ID]);
  return [header, !!placeOfKey(gameKey + UNFINISHED)];
}

/** Draws a row's icon, its kind, and two bars if it has an unfinished round. */
export function decorateRow([header, isUnfinished]: Listing, y: number): void {
  const art = artOf(header);
  const markX = rowsRight - (TEXT_INSET + MARK_WIDTH);
  const markY = TEXT_SCALE > 1 ? y + 4 : y;
  if (LARGE && !art) fill(ICON_X, y - 1, ICON_SIDE, ICON_SIDE, PLAIN_TONE);
  if (!art) return;
  // A mono icon takes the colour of the row's text, which was drawn last.
  if (HAS_FRAME) stamp(art, ICON_X, MONO ? y : y - 1);
  else
    paint(ICON_X, y - 1, ICON_SIDE, ICON_SIDE, LARGE ? PLAIN_TONE : FACE, (pen, left, top) =>
      pen.drawImage(art, left, top),
    );
  if (!NARROW && header[KIND])
    write(markX - 4 - widthOf(header[KIND]), markY, widthOf(header[KIND]), 8, FACE, TAG_INK, 1, header[KIND]);
  if (isUnfinished) {
    fill(markX, markY, 2, 7, PAUSED_INK);
    fill(markX + 3, markY, 2, 7, PAUSED_INK);
  }
}

/** From the table that was written last, which is that of the mode that was played last. */
function describeLatestBest(header: string[]): string {
  useSavesOf(header[SAVE_ID]);
  const placeOf = (category: number): number => placeOfKey(gameKey + FIRST_TABLE + category) as number;
  const [category] = categoriesWithTables().sort((one, other) => placeOf(other) - placeOf(one));
  const { scores, times } = loadTable(category || 0);
  return scores.length + times.length
    ? "Best " + (scores[0] || describeLow(times[0], header[FEWEST]))
    : "No best yet";
}

function drawPreview([header, isUnfinished]: Listing): void {
  const cover = (artOf(header) || "").substr(ICON_BYTES);
  const texts = cover ? [header[TITLE], describeLatestBest(header), isUnfinished ? "Unfinished" : ""] : [];
  if (cover) {
    paint(COVER_X, COVER_Y, COVER_WIDTH * COVER_SCALE, COVER_HEIGHT * COVER_SCALE, BLACK, (pen, left, top) =>
      pen.drawImage(cover, left, top, COVER_SCALE > 1 ? zoom(COVER_SCALE) : undefined),
    );
  } else drawScene(BLANK_COVER_SCENE);
  PREVIEW_BOXES().forEach((box, index) => label(box, texts[index] || ""));
}

/** The large screen shows the selected game beside the menu. A narrow one has room for its kind only in the note. */
export function showPreview(listing: Listing, isFirst?: boolean): void {
  if (NARROW) drawNote(listing[HEADER][KIND] || START_HINT);
  else if (isFirst) {
    drawScene(EMBLEM_SCENE);
    drawPreview(listing);
  } else after(TAP_TIMER, PREVIEW_MS, drawPreview, listing);
}
