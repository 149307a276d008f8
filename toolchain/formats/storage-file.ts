// The player's files of a simulated board, as JSON. docs/saves.md describes where they are kept.
import { Buffer } from "buffer";
import { UserError } from "../user-error.ts";

const FORMAT = "espruino-arcade storage";
const VERSION = 2;

export type StoredFiles = Map<string, Buffer>;

/** `path` is what an error calls the file. */
export function decodeStorageFile(text: string, path: string): StoredFiles {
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

export function encodeStorageFile(files: StoredFiles): string {
  const encoded = Object.fromEntries([...files].map(([name, data]) => [name, data.toString("base64")]));
  return JSON.stringify({ format: FORMAT, version: VERSION, files: encoded });
}
