// Keeps each board's saves in the browser, for one tab at a time.
import type { Saves, SavesFile } from "../../sim/live/host.ts";
import {
  decodeStorageFile,
  encodeStorageFile,
  type StoredFiles,
} from "../../toolchain/formats/storage-file.ts";
import { keyOf, recall, remember } from "./store.ts";

/** Long enough for a page that is being reloaded to let go. */
const LOCK_WAIT_MS = 600;

const TO_KEEP = '"Back up saves" keeps what you play here as a file.';
const IN_OTHER_TAB = `Another tab has this board's saves, so this one stores nothing. Close that tab, then reload this one. ${TO_KEEP}`;
const REFUSED = `This browser refuses to store your saves, so they end with this page. Allow it to store site data, or free some space. ${TO_KEEP}`;
const UNREADABLE = `The saves in this browser are damaged or come from a newer version, and are left alone. Restoring a backup replaces them. ${TO_KEEP}`;

const nameOf = (board: string): string => `saves ${board}`;

/** Gives the way to unlock, or undefined if another tab holds the lock. A page without HTTPS has no locks. */
function lock(name: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(() => {});
    navigator.locks
      .request(
        keyOf(name),
        { signal: AbortSignal.timeout(LOCK_WAIT_MS) },
        () => new Promise<void>((unlock) => resolve(unlock)),
      )
      // A browser that refuses storage refuses locks too.
      .catch((error: Error) => resolve(error.name === "SecurityError" ? () => {} : undefined));
  });
}

/** The player's files of a board as they are stored now, or undefined if they cannot be read. */
export function storedFiles(board: string): StoredFiles | undefined {
  try {
    return decodeStorageFile(recall(nameOf(board)) ?? "", board);
  } catch {
    return undefined;
  }
}

export async function openSaves(board: string): Promise<Saves> {
  const name = nameOf(board);
  const unlock = await lock(name);
  const files = storedFiles(board);
  let stored = recall(name);
  let obstacle = !unlock ? IN_OTHER_TAB : files ? undefined : UNREADABLE;
  const file: SavesFile = {
    files: files ?? new Map(),
    trouble: obstacle,
    write,
    allowReplacing,
    close: () => unlock?.(),
  };

  function allowReplacing(): void {
    if (obstacle === UNREADABLE) obstacle = undefined;
  }

  function write(next: StoredFiles): void {
    const text = encodeStorageFile(next);
    // Where there are no locks, the tab that saves first keeps the saves.
    if (![stored, null].includes(recall(name))) obstacle ??= IN_OTHER_TAB;
    const trouble = obstacle ?? (remember(name, text) ? undefined : REFUSED);
    if (!trouble) stored = text;
    if (trouble === file.trouble) return;
    file.trouble = trouble;
    file.onTrouble?.(trouble);
  }

  return { file, where: "Saves are kept in this browser, for each board apart." };
}
