// Decides what a flash erases and writes, and in which order. It touches no board.
import { Buffer } from "buffer";
import { encodeBoardRecord, RECORD_FILE, type BoardRecord } from "../formats/board-record.ts";
import {
  BOOT_CODE,
  BOOT_FILE,
  namesWithRole,
  playersNames,
  SAVE_LOG_FILE,
  SAVE_SPARE_FILE,
  storedSize,
  type BuiltFile,
  type Image,
  type Manifest,
  type Role,
} from "../formats/image.ts";
import { ERASED, matches, type Fingerprint, type Survey } from "./storage.ts";

export interface Plan {
  /** Someone else's files that would start instead of ours, or beside it. They are in `erase` too. */
  foreign: string[];
  /** Someone else's files that have the names of this image's program files. They are in `erase` too. */
  inTheWay: string[];
  erase: string[];
  /** The save log is not among these, because it is written after them. */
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
  /** What the last flash left a note of. */
  record: BoardRecord;
  /** The surveyed files, in the order in which they lie in Storage. */
  order: string[];
}

/**
 * The record comes first, so that it names every file that a pulled cable may leave. Whatever can start the program
 * comes last, and is the first to be erased, so that a mix of two builds never runs.
 */
const WRITING_ORDER: Role[] = ["record", "program", "player", "starter", "launcher"];
/** Espruino runs `.bootrst` instead of `.bootcde`, and brings back what `save()` left in `.varimg`. */
const RIVAL_BOOT_FILES = [".bootrst", ".varimg"];

/** This file exists while `name` is being written, so that half a file is never kept as the player's. */
export const unfinishedMark = (name: string): string => `${name}.part`;

/** No flash makes this mark, since the log is written from the spare. An earlier release could leave one. */
export const LOG_MARK = unfinishedMark(SAVE_LOG_FILE);

const markableNames = (manifest: Manifest): string[] => [SAVE_LOG_FILE, ...namesWithRole(manifest, "player")];

/** The files that `planFlash` must be told about. */
export function namesToSurvey(manifest: Manifest, { programFiles }: BoardRecord): string[] {
  const marks = markableNames(manifest).map(unfinishedMark);
  return [...new Set([...Object.keys(manifest.roles), ...programFiles, ...marks, ...RIVAL_BOOT_FILES])];
}

/** Our boot file is also recognised when a loss of power has cut it short. */
function isOurBootFile(found: Fingerprint | undefined): boolean {
  const partial = Buffer.alloc(BOOT_CODE.length, ERASED);
  for (let written = 0; written <= BOOT_CODE.length; written++) {
    partial.write(BOOT_CODE.slice(0, written));
    if (matches(found, partial)) return true;
  }
  return false;
}

export function planFlash(
  { manifest, files: carried }: Image,
  found: Survey,
  { isBangle, eraseSaves, record, order }: Circumstances,
): Plan {
  const { roles } = manifest;
  const newRecord = encodeBoardRecord(manifest);
  // On a Bangle.js the boot files start the user's clock.
  const files = [
    newRecord,
    ...carried.filter(({ name }) => name !== RECORD_FILE && !(isBangle && name.startsWith(".boot"))),
  ];
  const isBuilt = (name: string): boolean => files.some((file) => file.name === name);
  const isOnBoard = ({ name, data }: BuiltFile): boolean => matches(found.get(name), data);
  const isForeignBoot = (name: string): boolean => name === BOOT_FILE && !isOurBootFile(found.get(name));

  const foreign = isBuilt(BOOT_FILE)
    ? [...[BOOT_FILE].filter(isForeignBoot), ...RIVAL_BOOT_FILES].filter((name) => found.has(name))
    : [];
  const inTheWay = files
    .filter((file) => roles[file.name] === "program" && found.has(file.name) && !isOnBoard(file))
    .map(({ name }) => name)
    .filter((name) => !record.programFiles.includes(name));
  const stale = record.programFiles.filter(
    (name) =>
      found.has(name) && !isBuilt(name) && !isForeignBoot(name) && !playersNames(manifest).includes(name),
  );
  const discarded = [
    ...(eraseSaves ? namesWithRole(manifest, "saves") : []),
    ...markableNames(manifest).flatMap((name) =>
      found.has(unfinishedMark(name)) ? [name, unfinishedMark(name)] : [],
    ),
  ];
  // While the record is being replaced nothing shows that the files it listed are ours, so they go with it.
  const losingRecord = isOnBoard(newRecord) ? [] : record.listed;
  const changed = files.filter(
    (file) =>
      discarded.includes(file.name) ||
      (file.keepExisting ? !found.has(file.name) : !isOnBoard(file) || losingRecord.includes(file.name)),
  );

  const isLogLast = order.at(-1) === SAVE_LOG_FILE && !found.has(SAVE_SPARE_FILE);
  const movesLog = changed.length + stale.length + discarded.length > 0 || !isLogLast;
  const starters = namesWithRole(manifest, "launcher", "starter");
  const write = WRITING_ORDER.flatMap((role) => files.filter(({ name }) => roles[name] === role)).filter(
    (file) => (starters.includes(file.name) ? movesLog : changed.includes(file)),
  );
  const replaced = write.map(({ name }) => name).reverse();
  const doomed = [
    ...starters.filter((name) => replaced.includes(name)),
    ...foreign,
    ...stale,
    ...discarded,
    ...replaced,
  ];
  const erase = [...new Set(doomed)].filter((name) => found.has(name));

  const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + storedSize(size), 0);
  return {
    foreign,
    inTheWay,
    erase,
    write,
    movesLog,
    freedBytes: total(erase.map((name) => found.get(name)?.size ?? 0)),
    // A player's file is written beside its mark, which holds one byte.
    neededBytes: total(
      write.flatMap(({ name, data }) => (roles[name] === "player" ? [1, data.length] : [data.length])),
    ),
  };
}
