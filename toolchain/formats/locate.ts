// Traces a place in the built code back to its TypeScript file and line.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Build, Origins, OwnGame } from "./image.ts";

/** Parsing a source map takes far longer than a look-up, so the last one is kept. */
const parsedMaps = new Map<string, TraceMap>();

/** Gives a place such as "src/shell/menu.ts:12" for an offset into minified code, which is one line. */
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

export const OWN_GAMES = "src/own/";
export const ownFolder = (id: string): string => `${OWN_GAMES}${id}/`;

/** Names the files of own games as their author knows them. */
export function withOwnPaths(text: string, games: OwnGame[]): string {
  return text.replace(/src\/own\/([\w+-]+)\//g, (whole, name) => {
    const folder = games.find(({ id }) => id === name)?.folder;
    return folder === undefined ? whole : `${folder.replace(/[/\\]+$/, "")}/`.replace(/^\.[/\\]/, "");
  });
}

/** The place of each firmware frame of a stack trace from the simulator, the innermost first. */
export function placesInStack({ scripts }: Build, stack: string): string[] {
  return [...stack.matchAll(/at (\w+):(\d+)/g)].flatMap(([, seal, column]) => {
    const script = scripts[seal];
    return (
      (script?.sourceMap && locate(script.sourceMap, originOf(script.origins, Number(column) - 1))) || []
    );
  });
}

/** The first place that lies in an own game, or else the first of all. */
export function mostTelling(places: string[], ownGames: OwnGame[]): string | undefined {
  const place = places.find((each) => each.startsWith(OWN_GAMES)) ?? places.at(0);
  return place && withOwnPaths(place, ownGames);
}
