// Rewrites what Espruino would read in another way than JavaScript does. It follows the minifier, which may write such code too.
import type MagicString from "magic-string";
import type { Plugin } from "rollup";
import { editPlugin, parseScript, type Script } from "../syntax.ts";
import type { Unit } from "../units.ts";
import { mendAssignments } from "./assignments.ts";
import { addBrackets } from "./brackets.ts";
import { forceReads } from "./force-reads.ts";
import { declareEarly } from "./hoisting.ts";

export type Mend = (
  text: MagicString,
  code: string,
  script: Script,
  facts: { hasAccessors: boolean; isUsers: boolean },
) => void;

export const mend = ({ game }: Unit, hasAccessors: boolean): Plugin[] =>
  [mendAssignments, forceReads, addBrackets, declareEarly].map((step) =>
    editPlugin(step.name, (text, code) =>
      step(text, code, parseScript(code), { hasAccessors, isUsers: !!game?.isOwn }),
    ),
  );
