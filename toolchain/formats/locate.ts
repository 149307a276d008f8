// Traces a place in the built code back to its TypeScript file and line.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Origins, Program } from "./image.ts";

/** Parsing a source map takes far longer than a look-up, so the last one is kept. */
const parsedMaps = new Map<string, TraceMap>();

/** Gives a place such as "src/shell/menu.ts:12" for an offset into the minified program, which is one line. */
export function locate(sourceMap: string, offset: number): string | undefined {
  const map = parsedMaps.get(sourceMap) ?? new TraceMap(sourceMap);
  parsedMaps.clear();
  parsedMaps.set(sourceMap, map);
  const { source, line } = originalPositionFor(map, { line: 1, column: offset });
  return source
    ? `${/(src|firmware)\/(?!.*\b(src|firmware)\/).*/.exec(source)?.[0] ?? source}:${line}`
    : undefined;
}

export function originOf(origins: Origins, offset: number): number {
  const [at, from] = origins.filter(([at]) => at <= offset).at(-1) ?? origins[0];
  return from + offset - at;
}

/** The TypeScript line of the innermost firmware frame in a stack trace from the simulator. */
export function locateInStack({ sourceMap, scripts }: Program, stack: string): string | undefined {
  const [, hash, column] = [...stack.matchAll(/at (\w+):(\d+)/g)].find((frame) => frame[1] in scripts) ?? [];
  return hash && locate(sourceMap, originOf(scripts[hash], Number(column) - 1));
}
