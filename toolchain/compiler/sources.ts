// The sources are read once for a build, so that an edit in the middle of it cannot mix two versions in the cache.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { digest, digestBuildCode } from "./cache.ts";

/** Each file's text, by its path from the package root with forward slashes. */
export type Sources = Record<string, string>;

export function readSources(root: string): Sources {
  const paths = ["src", "firmware"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) =>
      posix.join(folder, ...file.split(sep)),
    ),
  );
  const wanted = paths.filter((path) => /(\.ts|tsconfig\.json)$/.test(path)).sort();
  return Object.fromEntries(wanted.map((path) => [path, readFileSync(join(root, path), "utf8")]));
}

export const digestSources = (sources: Sources): string => digest(JSON.stringify(sources), digestBuildCode());

/** The file that a relative import means. */
export function importedPath(specifier: string, importer: string, files: object): string {
  const path = posix.join(posix.dirname(importer), specifier).replace(/\.js$/, "");
  return !(`${path}.ts` in files) && `${path}/index.ts` in files ? `${path}/index.ts` : `${path}.ts`;
}

/** Such a module runs on the desktop, and only its values reach the board. */
export const isConstModule = (path: string): boolean => path.endsWith(".const.ts");
