import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { lockFile } from "./file-lock.ts";
import type { SavesFile } from "../sim/live/host.ts";
import { decodeStorageFile, encodeStorageFile, type StoredFiles } from "../toolchain/formats/storage-file.ts";
import { refuseDevice, replaceFile } from "../toolchain/plain-file.ts";
import { fileError, reasonOf, UserError } from "../toolchain/user-error.ts";

const RETRY_MS = 1000;

/**
 * The simulator's Storage on disk. One process holds it at a time, and each write is all or nothing. A write that fails is
 * tried again until it works, and a last time on closing.
 */
export type StorageFile = SavesFile;

export class StorageInUse extends UserError {}

function lock(path: string, shownPath: string): () => void {
  const unlock = lockFile(`${path}.lock`);
  if (unlock) return unlock;
  throw new StorageInUse(
    `${shownPath} is in use by another simulator. Close that one, or give another file to --storage.`,
  );
}

export function openStorageFile(shownPath: string): StorageFile {
  let path = shownPath;
  let unlock: (() => void) | undefined;
  let unwritten: string | undefined;
  let retry: NodeJS.Timeout | undefined;
  const file: StorageFile = { files: new Map(), write, close };

  function flush(): void {
    clearTimeout(retry);
    if (unwritten === undefined || !unlock) return;
    let trouble: string | undefined;
    try {
      replaceFile(path, unwritten);
      unwritten = undefined;
    } catch (error) {
      trouble = `Cannot write ${shownPath}: ${reasonOf(error)}. Nothing new is saved until that is mended.`;
      retry = setTimeout(flush, RETRY_MS).unref();
    }
    if (trouble === file.trouble) return;
    file.trouble = trouble;
    file.onTrouble?.(trouble);
  }

  function write(files: StoredFiles): void {
    unwritten = encodeStorageFile(files);
    flush();
  }

  function close(): void {
    process.off("exit", close);
    flush();
    clearTimeout(retry);
    unlock?.();
    unlock = undefined;
  }

  try {
    mkdirSync(dirname(path), { recursive: true });
    refuseDevice(path);
    writeFileSync(path, "", { flag: "a" });
    path = realpathSync(path);
    unlock = lock(path, shownPath);
    process.on("exit", close);
    file.files = decodeStorageFile(new TextDecoder().decode(readFileSync(path)), shownPath);
  } catch (error) {
    close();
    throw fileError("write", shownPath, error);
  }
  return file;
}
