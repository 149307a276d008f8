// Keeps each board's saves in the browser, for one tab at a time.
import { CHIPS } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Saves, SavesFile } from "../../sim/live/host.ts";
import {
  decodeStorageFile,
  encodeStorageFile,
  type StoredFiles,
} from "../../toolchain/formats/storage-file.ts";
import { recall, remember } from "../store.ts";
import { takeLock } from "./lock.ts";
import { mergeSaves } from "./merge-saves.ts";

const TO_KEEP = '"Back up saves" keeps what you play here as a file.';
const LOCKED = `Another tab has this board's saves, so this one stores nothing until you close that tab. ${TO_KEEP}`;
const OVERTAKEN = `Another tab has this board's saves, so this one stores nothing. Close that tab, then reload this one. ${TO_KEEP}`;
const REFUSED = `This browser refuses to store your saves, so they end with this page. Allow it to store site data, or free some space. ${TO_KEEP}`;
const UNREADABLE = `The saves in this browser are damaged or come from a newer version, and are left alone. Restoring a backup replaces them. ${TO_KEEP}`;

export interface TabSaves extends Saves {
  /** If another tab has them, this resolves when that has let go. It gives what to call between a save and a boot. */
  takeOver?: Promise<() => void>;
}

const nameOf = (board: string): string => `saves ${board}`;

function decode(text: string | null, board: string): StoredFiles | undefined {
  try {
    return decodeStorageFile(text ?? "", board);
  } catch {
    return undefined;
  }
}

/** The player's files of a board as they are stored now, or undefined if they cannot be read. */
export const storedFiles = (board: string): StoredFiles | undefined => decode(recall(nameOf(board)), board);

export async function openSaves({ name: board, chip }: Profile): Promise<TabSaves> {
  const name = nameOf(board);
  const lock = await takeLock(name);
  const files = storedFiles(board);
  let stored = recall(name);
  let obstacle = lock.turn ? LOCKED : files ? undefined : UNREADABLE;
  const file: SavesFile = {
    files: files ?? new Map(),
    trouble: obstacle,
    write,
    allowReplacing,
    close: lock.release,
  };

  function allowReplacing(): void {
    if (obstacle === UNREADABLE) obstacle = undefined;
  }

  function write(next: StoredFiles): void {
    const text = encodeStorageFile(next);
    // Where there are no locks, the tab that saves first keeps the saves.
    if (![stored, null].includes(recall(name))) obstacle ??= OVERTAKEN;
    const trouble = obstacle ?? (remember(name, text) ? undefined : REFUSED);
    if (!trouble) stored = text;
    if (trouble === file.trouble) return;
    file.trouble = trouble;
    file.onTrouble?.(trouble);
  }

  function takeOver(): void {
    const theirs = storedFiles(board);
    if (theirs) file.files = mergeSaves(decode(stored, board) ?? new Map(), file.files, theirs, CHIPS[chip]);
    stored = recall(name);
    obstacle = theirs ? undefined : UNREADABLE;
  }

  return {
    file,
    where: "Saves are kept in this browser, for each board apart.",
    takeOver: lock.turn?.then(() => takeOver),
  };
}
