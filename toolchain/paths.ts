import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { join } from "node:path";
import envPaths from "env-paths";

const userFolders = envPaths("espruino-arcade", { suffix: "" });

export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));
export const VERSION: string = createRequire(import.meta.url)("../package.json").version;
export const CACHE_FOLDER = userFolders.cache;

/** Where `play` keeps a board's Storage when `--storage` is not given. */
export function defaultStorageFile(boardName: string): string {
  return join(userFolders.data, `${boardName}.storage.json`);
}
