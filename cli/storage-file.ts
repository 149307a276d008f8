import { linkSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { refuseDevice, replaceFile } from "./plain-file.ts";
import { fileError, UserError } from "./user-error.ts";

const FORMAT = "espruino-arcade storage";
const VERSION = 1;

export type StoredFiles = Map<string, Buffer>;

/** The simulator's Storage on disk. One process holds it at a time, and each write is all or nothing. */
export interface StorageFile {
  files: StoredFiles;
  write(files: StoredFiles): void;
  close(): void;
}

export class StorageInUse extends UserError {}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** A link appears with its content whole, so a rival never reads a lock that has no owner yet. */
function lock(lockPath: string, shownPath: string): void {
  const claim = `${lockPath}.${process.pid}`;
  writeFileSync(claim, String(process.pid));
  try {
    linkSync(claim, lockPath);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    const owner = Number(readFileSync(lockPath, "utf8"));
    if (isRunning(owner)) {
      throw new StorageInUse(
        `${shownPath} is in use by another simulator (process ${owner}). Close that one, or give another file to --storage.`,
      );
    }
    renameSync(claim, lockPath);
  } finally {
    rmSync(claim, { force: true });
  }
}

function parse(text: string, path: string): StoredFiles {
  if (!text.trim()) return new Map();
  const refuse = (why: string, step: string): UserError =>
    new UserError(`${path} ${why}, so it was left alone. ${step}`);
  let saved: { format?: unknown; version?: unknown; files?: Record<string, unknown> } | null;
  try {
    saved = JSON.parse(text);
  } catch {
    saved = null;
  }
  const entries = Object.entries(saved?.files ?? {});
  if (saved?.format === FORMAT && Number(saved.version) > VERSION) {
    throw refuse("comes from a newer espruino-arcade", "Update espruino-arcade to open it.");
  }
  if (saved?.format !== FORMAT || !saved.files || entries.some(([, data]) => typeof data !== "string")) {
    throw refuse("is damaged or is not a simulator's storage file", "Give another file to --storage.");
  }
  return new Map(entries.map(([name, data]) => [name, Buffer.from(String(data), "base64")]));
}

export function openStorageFile(shownPath: string): StorageFile {
  let path = shownPath;
  let close = (): void => {};
  let files: StoredFiles;
  try {
    mkdirSync(dirname(path), { recursive: true });
    refuseDevice(path);
    writeFileSync(path, "", { flag: "a" });
    path = realpathSync(path);
    lock(`${path}.lock`, shownPath);
    close = (): void => {
      process.off("exit", close);
      rmSync(`${path}.lock`, { force: true });
    };
    process.on("exit", close);
    files = parse(new TextDecoder().decode(readFileSync(path)), shownPath);
  } catch (error) {
    close();
    throw fileError("write", shownPath, error);
  }

  function write(next: StoredFiles): void {
    const encoded = Object.fromEntries([...next].map(([name, data]) => [name, data.toString("base64")]));
    try {
      replaceFile(path, JSON.stringify({ format: FORMAT, version: VERSION, files: encoded }));
    } catch (error) {
      throw fileError("write", shownPath, error);
    }
  }

  return { files, write, close };
}
