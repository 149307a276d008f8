import { readFileSync, statSync } from "node:fs";
import { decodeBackup, encodeBackup, LARGEST_BACKUP_BYTES } from "../toolchain/formats/saves/backup.ts";
import type { Save } from "../toolchain/formats/saves/half.ts";
import { replaceFile } from "../toolchain/plain-file.ts";
import { fileError } from "../toolchain/user-error.ts";

/** A device, or a file that is too large to be a backup, is not read at all. */
function readText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    if (stats.size > LARGEST_BACKUP_BYTES || !(stats.isFile() || stats.isDirectory())) return undefined;
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw fileError("read", path, error);
  }
}

export function readBackup(path: string): Save[] {
  return decodeBackup(readText(path) ?? "", path);
}

export function writeBackup(path: string, saves: Save[], board?: string): void {
  try {
    replaceFile(path, encodeBackup(saves, board));
  } catch (error) {
    throw fileError("write", path, error);
  }
}
