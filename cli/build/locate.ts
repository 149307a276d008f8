import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Program } from "./files.ts";

/** As "src/shell/menu.ts:12", for an offset into the minified program, which is one line. */
export function locate(sourceMap: string, offset: number): string | undefined {
  const { source, line } = originalPositionFor(new TraceMap(sourceMap), { line: 1, column: offset });
  return source
    ? `${/(src|firmware)\/(?!.*\b(src|firmware)\/).*/.exec(source)?.[0] ?? source}:${line}`
    : undefined;
}

/** The TypeScript line of the innermost firmware frame in a stack trace from the simulator. */
export function locateInStack({ sourceMap, spans }: Program, stack: string): string | undefined {
  const [, file, column] = /(arcade\.[\w.]+):1:(\d+)/.exec(stack) ?? [];
  return file in spans ? locate(sourceMap, spans[file][0] + Number(column) - 1) : undefined;
}
