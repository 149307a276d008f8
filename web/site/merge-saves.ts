import type { Chip } from "../../firmware/boards/chip.ts";
import type { Save } from "../../toolchain/formats/saves/half.ts";
import { gamesToDrop } from "../../toolchain/formats/saves/room.ts";
import { readSaves, replaceSaves } from "../../toolchain/formats/saves/stored.ts";
import type { StoredFiles } from "../../toolchain/formats/storage-file.ts";

const textOf = (saves: Save[], game: string): string =>
  JSON.stringify(
    saves
      .filter((save) => save.game === game)
      .map(({ part, payload }) => `${part} ${payload.toString("latin1").trimEnd()}`)
      .sort(),
  );

/** Two tabs have played on from `common`. The other's saves stand, but for the games that only this one has changed. */
export function mergeSaves(
  common: StoredFiles,
  ours: StoredFiles,
  theirs: StoredFiles,
  chip: Chip,
): StoredFiles {
  const [before, here, there] = [common, ours, theirs].map(readSaves);
  const files = new Map(theirs);
  if (!before || !here || !there) return files;
  const isTheirs = ({ game }: Save): boolean => textOf(there, game) !== textOf(before, game);
  const merged = [...there.filter(isTheirs), ...here.filter((save) => !isTheirs(save))];
  if (!gamesToDrop(merged, chip, []).length) replaceSaves(files, merged, chip);
  return files;
}
