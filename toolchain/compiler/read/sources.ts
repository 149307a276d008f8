// The sources are read once for a build, so that an edit in the middle of it cannot mix two versions in the cache.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import type { OwnGame } from "../../formats/image.ts";
import { ownFolder } from "../../formats/locate.ts";
import { fileError, UserError } from "../../user-error.ts";

/** Each file's text, by its path from the package root with forward slashes. A PNG's text is its bytes in base64. */
export type Sources = Record<string, string>;

/** What games import, and the module that it means. */
export const GAME_IMPORT = "espruino-arcade/game";
export const GAME_MODULE = "src/platform/index.ts";

const MOST_OWN_MEGABYTES = 2;
/** A line that is a comment matches too, and names no file. */
const RELATIVE_IMPORT = /^\s*\/\/.*|\b(?:from|import)\s*\(?\s*["'](\.[^"'\n]*)["']/gm;

export const isPng = (path: string): boolean => /\.png$/i.test(path);

/** On a mono screen this file, if there is one, takes the other's place. */
export const monoVersionOf = (png: string): string => png.replace(/\.png$/i, ".mono$&");

/** Only the files that the game imports are read, so its tests and whatever else lies in the folder do not matter. */
function readOwnGame({ id, folder }: OwnGame): Sources {
  const sources: Sources = {};
  const wanted = new Set(["index.ts", "description.const.ts"]);
  for (const name of wanted) {
    const path = join(folder, name);
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (name.startsWith("../") || !stats?.isFile()) continue;
      if (stats.size > MOST_OWN_MEGABYTES * 1e6)
        throw new UserError(
          `${path} is larger than ${MOST_OWN_MEGABYTES} MB, which no board could hold. Make it smaller.`,
        );
      sources[ownFolder(id) + name] = readFileSync(path, isPng(name) ? "base64" : "utf8");
    } catch (error) {
      throw fileError("read", path, error);
    }
    for (const [, specifier] of sources[ownFolder(id) + name].matchAll(RELATIVE_IMPORT)) {
      if (!specifier) continue;
      const stem = posix.join(posix.dirname(name), specifier).replace(/\.js$/, "");
      for (const file of isPng(stem)
        ? [stem, monoVersionOf(stem)]
        : [`${stem}.ts`, posix.join(stem, "index.ts")])
        wanted.add(file);
    }
  }
  return sources;
}

export function readSources(root: string, ownGames: OwnGame[] = []): Sources {
  const paths = ["src", "firmware"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) =>
      posix.join(folder, ...file.split(sep)),
    ),
  );
  const wanted = paths.filter((path) => /(\.ts|tsconfig\.json)$/.test(path) || isPng(path)).sort();
  const ours = wanted.map((path) => [path, readFileSync(join(root, path), isPng(path) ? "base64" : "utf8")]);
  return Object.assign(Object.fromEntries(ours), ...ownGames.map(readOwnGame));
}

/** Whether an import means one of the sources. */
export const isSourceImport = (specifier: string): boolean =>
  specifier.startsWith(".") || specifier === GAME_IMPORT;

/** The module that such an import means. */
export function importedPath(specifier: string, importer: string, files: object): string {
  if (specifier === GAME_IMPORT) return GAME_MODULE;
  const path = posix.join(posix.dirname(importer), specifier).replace(/\.js$|\/$/, "");
  if (isPng(path)) return moduleOfPng(path);
  return !(`${path}.ts` in files) && `${path}/index.ts` in files ? `${path}/index.ts` : `${path}.ts`;
}

export const moduleOfPng = (path: string): string => `${path}.const.ts`;

/** Such a module runs on the desktop, and only its values reach the board. */
export const isConstModule = (path: string): boolean => path.endsWith(".const.ts");
