import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { originOf } from "./excerpt.ts";
import type { Program } from "../formats/image.ts";

/** Only the last is kept. Parsing one takes far longer than a look-up. */
const parsedMaps = new Map<string, TraceMap>();

/** As "src/shell/menu.ts:12", for an offset into the minified program, which is one line. */
export function locate(sourceMap: string, offset: number): string | undefined {
  const map = parsedMaps.get(sourceMap) ?? new TraceMap(sourceMap);
  parsedMaps.clear();
  parsedMaps.set(sourceMap, map);
  const { source, line } = originalPositionFor(map, { line: 1, column: offset });
  return source
    ? `${/(src|firmware)\/(?!.*\b(src|firmware)\/).*/.exec(source)?.[0] ?? source}:${line}`
    : undefined;
}

/** The TypeScript line of the innermost firmware frame in a stack trace from the simulator. */
export function locateInStack({ sourceMap, scripts }: Program, stack: string): string | undefined {
  const [, hash, column] = [...stack.matchAll(/at (\w+):(\d+)/g)].find((frame) => frame[1] in scripts) ?? [];
  return hash && locate(sourceMap, originOf(scripts[hash], Number(column) - 1));
}
