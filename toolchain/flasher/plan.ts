// Decides what a flash erases and writes, and in which order. It touches no board.
import { encodeBoardRecord, isProgramFile, RECORD_FILE, type BoardRecord } from "../formats/board-record.ts";
import {
  BOOT_FILE,
  PICTURE_FILE,
  SETUP_FILE,
  type BuiltFile,
  type Image,
  type Role,
} from "../formats/image.ts";
import { LOG_FILE, SAVE_FILES } from "../formats/saves/stored.ts";
import { matches, type Survey } from "./files.ts";
import { PAD_FILE } from "./log-file.ts";

export interface Changes {
  erase: string[];
  write: BuiltFile[];
}

export interface Plan extends Changes {
  /** Someone else's files that would start instead of ours, or beside it. They are in `erase` too. */
  foreign: string[];
  /** Whether the log is laid out anew, which also writes the record. */
  movesLog: boolean;
  record: BuiltFile;
}

export interface Circumstances {
  /** The files in Storage that may be ours, in the order in which they lie. */
  found: Survey;
  record: BoardRecord;
  isBangle: boolean;
  hasForeignBootFile: boolean;
  hasHalfAPicture: boolean;
  /** A watch has no log, but a file for each half, which may lie anywhere. */
  log: "none" | "placed" | "misplaced";
  /** Whether Storage is so large that the log can lie before the program, where no later flash disturbs it. */
  isLogFirst: boolean;
}

/** Whatever can start the program comes last, and is the first to be erased, so that a mix of two builds never runs. */
const WRITING_ORDER: Role[] = ["program", "player", "starter", "launcher"];
/** Espruino runs `.bootrst` instead of `.bootcde`, and brings back what `save()` left in `.varimg`. */
const RIVAL_BOOT_FILES = [".bootrst", ".varimg"];
/** Release 1 marked a file in this way while it wrote it. */
const RELEASED_MARKS = ["arcade.saves.part", "arcade.picture.part"];
/** What is left of one of our names when power is lost as its header is written. */
const TORN_NAME = /^(arca.*|\.boo.*)?\xff+$/s;
const NEVER_PROGRAM = [...SAVE_FILES, PAD_FILE, PICTURE_FILE, RECORD_FILE];

/** `image` has only the files that belong in Storage. */
export function planStorage({ manifest, files: carried }: Image, circumstances: Circumstances): Plan {
  const { found, isBangle, hasForeignBootFile, hasHalfAPicture, log, isLogFirst } = circumstances;
  const { roles } = manifest;
  const record = encodeBoardRecord(manifest);
  // On a Bangle.js the boot files start the user's clock.
  const isOffLimits = (name: string): boolean => isBangle && name.startsWith(".");
  const files = WRITING_ORDER.flatMap((role) =>
    carried.filter(({ name }) => roles[name] === role && !isOffLimits(name)),
  );
  const names = [...found.keys()].filter((name) => !isOffLimits(name));
  const isBuilt = (name: string): boolean => files.some((file) => file.name === name);
  const isOurProgram = (name: string): boolean =>
    name === BOOT_FILE
      ? !hasForeignBootFile
      : RELEASED_MARKS.includes(name) ||
        TORN_NAME.test(name) ||
        (isProgramFile(name, circumstances.record) && !NEVER_PROGRAM.includes(name));

  const rivals = isBuilt(BOOT_FILE) ? [...(hasForeignBootFile ? [BOOT_FILE] : []), ...RIVAL_BOOT_FILES] : [];
  const foreign = rivals.filter((name) => found.has(name));
  const stale = names.filter(
    (name) => (isOurProgram(name) && !isBuilt(name)) || (name === PICTURE_FILE && hasHalfAPicture),
  );
  const isChanged = ({ name, data, keepExisting }: BuiltFile): boolean =>
    keepExisting ? !found.has(name) || stale.includes(name) : !matches(found.get(name), data);

  function changesTo(changed: BuiltFile[]): Changes {
    const touchesProgram = changed.length + stale.length > 0;
    const write = files.filter(
      (file) => changed.includes(file) || (touchesProgram && roles[file.name] === "launcher"),
    );
    const doomed = [...write.map(({ name }) => name).reverse(), ...foreign, ...stale];
    return { write, erase: [...new Set(doomed)].filter((name) => found.has(name)) };
  }

  const changed = files.filter(isChanged);
  const inPlace = changesTo(changed);
  const newRecord = matches(found.get(RECORD_FILE), record.data) ? [] : [record];
  const beforeLog = names.slice(0, names.indexOf(LOG_FILE));
  const leavesGap = [...inPlace.erase, ...newRecord.map(({ name }) => name)].some((name) =>
    beforeLog.includes(name),
  );
  const movesLog = log === "misplaced" || (log === "placed" && leavesGap);
  if (!movesLog) return { ...inPlace, write: [...newRecord, ...inPlace.write], foreign, movesLog, record };
  // The board may have the only copy of the player's picture, so that stays where it is.
  const moved = files.filter(
    (file) => changed.includes(file) || (isLogFirst && roles[file.name] !== "player"),
  );
  return { ...changesTo(moved), foreign, movesLog, record };
}

/** The setup is removed first and written last, since the page's program starts only when it has one. */
export function planPage(files: BuiltFile[], found: Survey): Changes {
  const stale = [...found.keys()].filter((name) => !files.some((file) => file.name === name));
  const changed = files.filter(({ name, data }) => !matches(found.get(name), data));
  if (!changed.length && !stale.length) return { erase: [], write: [] };
  const isSetup = ({ name }: BuiltFile): boolean => name === SETUP_FILE;
  return {
    erase: [SETUP_FILE, ...stale].filter((name) => found.has(name)),
    write: [...changed.filter((file) => !isSetup(file)), ...files.filter(isSetup)],
  };
}
