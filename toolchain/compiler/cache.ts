import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { CACHE_FOLDER, PACKAGE_ROOT } from "../paths.ts";

const KEPT_ENTRIES = 2000;

export function digest(...parts: (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 32);
}

/** Changes whenever a file in these folders of the package does. */
export function digestFolders(root: string, ...folders: string[]): string {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const sources = files.filter((file) => /\.(ts|json|svg)$/.test(file)).sort();
  return digest(...sources.flatMap((file) => [file, readFileSync(join(root, file))]));
}

let buildCodeDigest: string | undefined;

export const digestBuildCode = (): string =>
  (buildCodeDigest ??= digest(
    digestFolders(PACKAGE_ROOT, "toolchain/compiler", "toolchain/formats"),
    readFileSync(join(PACKAGE_ROOT, "package.json")),
  ));

function keep(path: string, value: unknown): void {
  mkdirSync(CACHE_FOLDER, { recursive: true });
  writeFileSync(`${path}.${process.pid}`, serialize(value));
  renameSync(`${path}.${process.pid}`, path);
  const entries = readdirSync(CACHE_FOLDER).map((name) => join(CACHE_FOLDER, name));
  if (entries.length <= KEPT_ENTRIES) return;
  const newestFirst = entries
    .map((entry) => ({ entry, time: statSync(entry).mtimeMs }))
    .sort((a, b) => b.time - a.time);
  for (const { entry } of newestFirst.slice(KEPT_ENTRIES / 2)) rmSync(entry, { force: true });
}

// The cache only saves time: if it cannot be read or written, the work is simply done.

export function recall<T>(key: string): T | undefined {
  try {
    return deserialize(readFileSync(join(CACHE_FOLDER, key))) as T;
  } catch {
    return undefined;
  }
}

export function remember<T>(key: string, value: T): T {
  try {
    keep(join(CACHE_FOLDER, key), value);
  } catch {
    // A read-only home folder.
  }
  return value;
}

export const cached = async <T>(key: string, make: () => Promise<T>): Promise<T> =>
  recall<T>(key) ?? remember(key, await make());
