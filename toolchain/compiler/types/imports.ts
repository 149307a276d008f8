// What follows from the imports among the sources.
import { OWN_GAMES } from "../../formats/locate.ts";
import { digest } from "../cache.ts";
import { importedPath, isConstModule, type Sources } from "../read/sources.ts";
import { ts } from "./typescript.ts";

export const isEmitted = (path: string): boolean => /(?<!\.d)\.ts$/.test(path);

const specifiersByText = new Map<string, string[]>();

function importsOf(path: string, sources: Sources): string[] {
  const text = sources[path] ?? "";
  const specifiers =
    specifiersByText.get(text) ?? ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  specifiersByText.set(text, specifiers);
  return specifiers.map((specifier) => importedPath(specifier, path, sources));
}

/** A module's key covers its text, all that it imports however indirectly, and the files that every module sees. */
export function keysOf(sources: Sources): Record<string, string> {
  const paths = Object.keys(sources);
  const files = new Map(
    paths.map((path) => [path, { imports: importsOf(path, sources), hash: digest(path, sources[path]) }]),
  );
  const seenByAll = paths.filter(
    (path) =>
      !isEmitted(path) ||
      /\bdeclare (global|module)\b/.test(sources[path]) ||
      !/^(import|export)\b/m.test(sources[path]),
  );
  function keyOf(path: string): string {
    const reached = new Set([path, ...seenByAll]);
    for (const next of reached) files.get(next)?.imports.forEach((imported) => reached.add(imported));
    return digest(...[...reached].map((each) => files.get(each)?.hash ?? each));
  }
  return Object.fromEntries(paths.filter(isEmitted).map((path) => [path, keyOf(path)]));
}

/** The modules of users' games that run on a board, and not only in the service of a *.const.ts file. */
export function ownModulesOnBoard(sources: Sources): string[] {
  const reached = new Set(
    Object.keys(sources).filter((path) => path.startsWith(OWN_GAMES) && /^([^/]+\/){3}index\.ts$/.test(path)),
  );
  for (const path of reached)
    for (const imported of importsOf(path, sources))
      if (imported.startsWith(OWN_GAMES) && !isConstModule(imported)) reached.add(imported);
  return [...reached];
}
