// Rewrites what Espruino would read in another way than JavaScript does. It follows the minifier, which may write such code too.
import type { Plugin } from "rollup";
import { forceReadsPlugin } from "./force-reads.ts";
import { declarePlugin } from "./hoisting.ts";

export const mend = (hasAccessors: boolean): Plugin[] => [
  ...(hasAccessors ? [forceReadsPlugin()] : []),
  declarePlugin(),
];
