// Decides what a flash erases and writes, and in which order. It touches no board.
import {
  BOOT_CODE,
  BOOT_FILE,
  DATA_FILE,
  PICTURE_FILE,
  SAVE_LOG_FILE,
  SAVE_SPARE_FILE,
  SHELL_FILE,
  storedSize,
  type BuiltFile,
} from "../formats/image.ts";
import { matches, type Fingerprint, type Survey } from "./storage.ts";

export interface Plan {
  /** Someone else's files that would start instead of ours, or beside it. They are in `erase` too. */
  foreign: string[];
  erase: string[];
  /** Never the save log, which follows them. */
  write: BuiltFile[];
  /** Whether the log must be written afresh, to lie after every other file of ours. */
  movesLog: boolean;
  /** What the erased files give back, and what the written ones take. */
  freedBytes: number;
  neededBytes: number;
}

export interface Circumstances {
  isBangle: boolean;
  eraseSaves?: boolean;
  /** The surveyed files, as they lie in Storage. */
  order: string[];
}

export const LAUNCHERS = ["arcade.info", BOOT_FILE];
/** Each can start the program, so they are erased before the games and written after: builds never mix. */
const STARTERS = [SHELL_FILE, ...LAUNCHERS];
/** Erased when a build has no such file. Any other name is not ours, even if it looks like it. */
export const PROGRAM_FILES = [
  "arcade.tetris",
  "arcade.slide",
  "arcade.link",
  "arcade.img",
  DATA_FILE,
  ...STARTERS,
];
const PLAYERS_FILES = [SAVE_LOG_FILE, PICTURE_FILE];
/** Espruino runs `.bootrst` instead of `.bootcde`, and brings back what `save()` left in `.varimg`. */
const RIVAL_BOOT_FILES = [".bootrst", ".varimg"];

/** Exists while `name` is being written, so that half a file is never kept as the player's. */
export const unfinishedMark = (name: string): string => `${name}.part`;

/** No flash makes this mark, since the log is written from the spare. An earlier release could leave one. */
export const LOG_MARK = unfinishedMark(SAVE_LOG_FILE);

/** The files that `planFlash` must be told about. */
export function namesToSurvey(files: BuiltFile[]): string[] {
  const players = [...PLAYERS_FILES, ...PLAYERS_FILES.map(unfinishedMark), SAVE_SPARE_FILE];
  return [...new Set([...files.map(({ name }) => name), ...PROGRAM_FILES, ...players, ...RIVAL_BOOT_FILES])];
}

export const isPlayersFile = (name: string): boolean => PLAYERS_FILES.includes(name);

/** Whole, or cut short by a loss of power. */
export function isOurBootFile(found: Fingerprint | undefined): boolean {
  const partial = Buffer.alloc(BOOT_CODE.length, 0xff);
  for (let written = 0; written <= BOOT_CODE.length; written++) {
    partial.write(BOOT_CODE.slice(0, written));
    if (matches(found, partial)) return true;
  }
  return false;
}

export function planFlash(
  built: BuiltFile[],
  found: Survey,
  { isBangle, eraseSaves, order }: Circumstances,
): Plan {
  // On a Bangle.js the boot files start the user's clock.
  const files = built.filter(({ name }) => !(isBangle && name.startsWith(".boot")));
  const isBuilt = (name: string): boolean => files.some((file) => file.name === name);
  const isForeignBoot = (name: string): boolean => name === BOOT_FILE && !isOurBootFile(found.get(name));

  const foreign = isBuilt(BOOT_FILE)
    ? [...[BOOT_FILE].filter(isForeignBoot), ...RIVAL_BOOT_FILES].filter((name) => found.has(name))
    : [];
  const stale = PROGRAM_FILES.filter((name) => found.has(name) && !isBuilt(name) && !isForeignBoot(name));
  const discarded = [
    ...(eraseSaves ? [SAVE_LOG_FILE, SAVE_SPARE_FILE] : []),
    ...PLAYERS_FILES.flatMap((name) => (found.has(unfinishedMark(name)) ? [name, unfinishedMark(name)] : [])),
  ];
  const changed = files.filter(
    ({ name, data, keepExisting }) =>
      discarded.includes(name) || !(keepExisting ? found.has(name) : matches(found.get(name), data)),
  );

  const isLogLast = order.at(-1) === SAVE_LOG_FILE && !found.has(SAVE_SPARE_FILE);
  const movesLog = changed.length + stale.length + discarded.length > 0 || !isLogLast;
  const write = files
    .filter(({ name }) => name !== SAVE_LOG_FILE)
    .filter((file) => (STARTERS.includes(file.name) ? movesLog : changed.includes(file)))
    .sort((a, b) => STARTERS.indexOf(a.name) - STARTERS.indexOf(b.name));
  const doomed = [...foreign, ...stale, ...discarded, ...write.map(({ name }) => name)];
  const startersFirst = [...STARTERS.toReversed().filter((name) => doomed.includes(name)), ...doomed];
  const erase = [...new Set(startersFirst)].filter((name) => found.has(name));

  const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + storedSize(size), 0);
  return {
    foreign,
    erase,
    write,
    movesLog,
    freedBytes: total(erase.map((name) => found.get(name)?.size ?? 0)),
    neededBytes: total(
      write.flatMap(({ name, data }) => (isPlayersFile(name) ? [1, data.length] : [data.length])),
    ),
  };
}
