// How much room a board has for a program.
import { halfStrideOf, type Chip } from "../../../firmware/boards/chip.ts";
import { storedSize, totalSize, type BuiltFile } from "../../formats/image.ts";
import { LARGEST_PAGE_FILE, PAGE_OVERHEAD } from "../../formats/program-page.ts";
import { DoesNotFit } from "../../user-error.ts";

/** For the boot file, the board's record, and the file that pads the saves out to the start of a page. */
const SMALL_FILES_BYTES = 160;

/** Room for a picture is always kept, since the player's stays on the board when its game is taken off. */
export function programRoom(chip: Chip): number {
  if (chip.programPage) return chip.programPage.bytes - PAGE_OVERHEAD;
  return chip.storageBytes - storedSize(2 * halfStrideOf(chip)) - chip.pictureBytes - SMALL_FILES_BYTES;
}

export function checkFit(files: BuiltFile[], chip: Chip): void {
  const largestFirst = files.toSorted((one, other) => other.data.length - one.data.length);
  const [{ name, data }] = largestFirst;
  if (chip.programPage && data.length > LARGEST_PAGE_FILE)
    throw new DoesNotFit(
      `${name} takes ${data.length} bytes, and a file on the ${chip.title} may have ${LARGEST_PAGE_FILE}. Make that game smaller.`,
    );
  if (totalSize(files) <= programRoom(chip)) return;
  const largest = largestFirst.slice(0, 4).map((file) => `${file.name} (${file.data.length})`);
  throw new DoesNotFit(
    `These games and the shell take ${totalSize(files)} bytes, and the ${chip.title} has ${programRoom(chip)} for them. The largest files are ${largest.join(", ")}. Leave a game out with --games.`,
  );
}
