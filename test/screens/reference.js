// Each kind of screen has one sheet of pictures in test/fixtures/screens/.
import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { areAlike, cutPicture, differenceOf, joinPictures, readPng, writePng } from "./sheet.js";

export const REFERENCE_FOLDER = fileURLToPath(new URL("../fixtures/screens", import.meta.url));
const COLUMNS = 4;
const ADVICE = "If that is meant, accept it with: npm run screens";

export const referenceOf = (board) => join(REFERENCE_FOLDER, `${board}.png`);

const sheetOf = (scenes) => joinPictures(Object.values(scenes), COLUMNS);

export const writeReference = (path, scenes) => writePng(path, sheetOf(scenes));

export const isCurrent = async (path, scenes) =>
  existsSync(path) && areAlike(await readPng(path), sheetOf(scenes));

/** Says how the scenes differ from the sheet at `path`, and draws that in a temporary folder. Undefined if they do not. */
export async function describeChange(path, scenes) {
  if (!existsSync(path)) return `There is no ${path}. Make it with: npm run screens`;
  if (await isCurrent(path, scenes)) return undefined;

  const sheet = await readPng(path);
  const changed = Object.entries(scenes)
    .map(([name, actual], index) => ({ name, actual, expected: cutPicture(sheet, index, actual, COLUMNS) }))
    .filter(({ expected, actual }) => !areAlike(expected, actual));
  if (!changed.length) return `${path} holds more than these screens. ${ADVICE}`;

  const rows = changed.map(({ expected, actual }) => [expected, actual, differenceOf(expected, actual)]);
  const picture = join(mkdtempSync(join(tmpdir(), "arcade-screens-")), "difference.png");
  await writePng(picture, joinPictures(rows.flat(), 3));
  return [
    `These screens have changed: ${changed.map(({ name }) => name).join(", ")}.`,
    `See each as expected, as it is now, and the difference in ${picture}`,
    ADVICE,
  ].join("\n");
}
