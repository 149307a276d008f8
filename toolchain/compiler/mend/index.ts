// Rewrites what Espruino would read in another way than JavaScript does. It follows the minifier, which may write such code too.
import type MagicString from "magic-string";
import type { Plugin } from "rollup";
import { editPlugin, parseScript, type Script } from "../syntax.ts";
import type { Unit } from "../units.ts";
import { forceReads } from "./force-reads.ts";
import { declareEarly } from "./hoisting.ts";
import { mendOrder } from "./order.ts";
import { mendSlashes } from "./slashes.ts";
import { mendStoredValues } from "./stored-values.ts";

export type Mend = (text: MagicString, code: string, script: Script, hasAccessors: boolean) => void;

/** Our own code never uses a value that its typed array cannot hold, and is spared that mend, which would slow its busiest lines. */
export function mend({ game }: Unit, hasAccessors: boolean): Plugin[] {
  const steps = [
    ...(game?.isOwn ? [mendStoredValues] : []),
    mendOrder,
    forceReads,
    mendSlashes,
    declareEarly,
  ];
  return steps.map((step) =>
    editPlugin(step.name, (text, code) => step(text, code, parseScript(code), hasAccessors)),
  );
}
