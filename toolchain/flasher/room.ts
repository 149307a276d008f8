// Whether a plan fits a board's Storage, and if not, what takes the room.
import type { Chip } from "../../firmware/boards/chip.ts";
import { RECORD_FILE } from "../formats/board-record.ts";
import { PICTURE_FILE, storedSize, totalSize, type Image } from "../formats/image.ts";
import { SAVE_FILES, WATCH_HALF_FILES } from "../formats/saves/stored.ts";
import { Failure } from "./failure.ts";
import type { Survey } from "./files.ts";
import { logBytes, PAD_FILE, padBytes } from "./log-file.ts";
import type { Plan } from "./plan.ts";
import type { Stats } from "./storage.ts";

const count = (bytes: number): string => bytes.toLocaleString("en");

const bytesOf = (names: string[], found: Survey): number =>
  [...found].reduce((sum, [name, { size }]) => sum + (names.includes(name) ? storedSize(size) : 0), 0);

/** How many bytes Storage would be short of. Files that are replaced count as free. */
export function shortfall(plan: Plan, found: Survey, stats: Stats, chip: Chip, isLogFirst: boolean): number {
  const { erase, write, movesLog, record } = plan;
  const { fileBytes, totalBytes } = stats;
  const replaced = [...erase, ...write.map(({ name }) => name)];
  if (!movesLog) {
    const halves = chip.isWatch ? 2 * storedSize(chip.saveHalfBytes) - bytesOf(WATCH_HALF_FILES, found) : 0;
    return fileBytes - bytesOf(replaced, found) + totalSize(write) + halves - totalBytes;
  }
  const kept = fileBytes - bytesOf([...replaced, ...SAVE_FILES, PAD_FILE, RECORD_FILE], found);
  const added = totalSize([record, ...write]);
  const beforeLog = kept + (isLogFirst ? 0 : added);
  const unpadded = kept + added + storedSize(logBytes(chip)) - totalBytes;
  return unpadded > 0 ? unpadded : unpadded + padBytes(beforeLog, chip);
}

/** `image` has only the files that belong in Storage. */
export function storageFull(
  short: number,
  image: Image,
  plan: Plan,
  found: Survey,
  stats: Stats,
  chip: Chip,
): Failure {
  const { fileBytes, totalBytes } = stats;
  const program = image.files.filter(({ name }) => name !== PICTURE_FILE);
  const newPicture = plan.write.filter(({ name }) => name === PICTURE_FILE);
  const picture = newPicture.length ? totalSize(newPicture) : bytesOf([PICTURE_FILE], found);
  const ours = [
    ...plan.erase,
    ...image.files.map(({ name }) => name),
    ...SAVE_FILES,
    PAD_FILE,
    RECORD_FILE,
    PICTURE_FILE,
  ];
  const others = fileBytes - bytesOf(ours, found);
  const situation =
    `The board's Storage is too full. Of its ${count(totalBytes)} bytes, the games need ${count(totalSize(program))}, ` +
    `the saves ${count(logBytes(chip))} on pages of their own, the picture ${count(picture)}, and other people's files take ${count(others)}.`;
  if (!newPicture.length && picture > chip.pictureBytes && picture - chip.pictureBytes > others)
    return new Failure(
      "pictureTooLarge",
      `${situation} The picture that it keeps is too large for it.`,
      "Replace that with --picture FILE or --picture default, and picture among the games.",
    );
  if (others && (others >= short || chip.programPage))
    return new Failure(
      "storageFull",
      situation,
      `Erase files that you can spare in the Espruino IDE${chip.programPage ? ", then try again" : ", or flash fewer games with --games"}.`,
    );
  return new Failure("tooManyGames", situation, "Flash fewer games with --games.");
}
