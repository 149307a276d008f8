// Traces a place in the built code back to its TypeScript file and line.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Origins, OwnGame, Program } from "./image.ts";

/** Parsing a source map takes far longer than a look-up, so the last one is kept. */
const parsedMaps = new Map<string, TraceMap>();

/** Gives a place such as "src/shell/menu.ts:12" for an offset into the minified program, which is one line. */
export function locate(sourceMap: string, offset: number): string | undefined {
  const map = parsedMaps.get(sourceMap) ?? new TraceMap(sourceMap);
  parsedMaps.clear();
  parsedMaps.set(sourceMap, map);
  const { source, line } = originalPositionFor(map, { line: 1, column: offset });
  return source ? `${source}:${line}` : undefined;
}

export function originOf(origins: Origins, offset: number): number {
  const [at, from] = origins.filter(([at]) => at <= offset).at(-1) ?? origins[0];
  return from + offset - at;
}

export const gameFolder = (id: string): string => `src/games/${id}/`;

/** Names the files of own games as their author knows them. */
export function withOwnPaths(text: string, games: OwnGame[]): string {
  return text.replace(/src\/games\/([\w-]+)\//g, (whole, name) => {
    const folder = games.find(({ id }) => id === name)?.folder;
    return folder === undefined ? whole : `${folder.replace(/[/\\]+$/, "")}/`.replace(/^\.[/\\]/, "");
  });
}

/** Where in the program each firmware frame of a stack trace from the simulator is, the innermost first. */
export function offsetsInStack(program: Program, stack: string): number[] {
  const { scripts } = program.probed ?? program;
  return [...stack.matchAll(/at (\w+):(\d+)/g)]
    .filter(([, hash]) => hash in scripts)
    .map(([, hash, column]) => originOf(scripts[hash], Number(column) - 1));
}

/** The TypeScript line of the first offset that lies in an own game, or else of the first of all. */
export function locateFirst({ sourceMap, ownGames }: Program, offsets: number[]): string | undefined {
  if (!sourceMap) return undefined;
  const places = offsets.flatMap((offset) => locate(sourceMap, offset) ?? []);
  const place =
    places.find((each) => ownGames.some(({ id }) => each.startsWith(gameFolder(id)))) ?? places.at(0);
  return place && withOwnPaths(place, ownGames);
}
