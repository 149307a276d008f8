// The last look at finished code. The earlier stages should leave nothing for it to find, unless a cast hid something from them.
import { full } from "acorn-walk";
import type { Plugin } from "rollup";
import { locate } from "../../formats/locate.ts";
import { findLateNames } from "../mend/hoisting.ts";
import { stopAt } from "../stop.ts";
import { finishedIn, parseScript, type Script } from "../syntax.ts";

interface Fault {
  /** Offset into the code. */
  at: number;
  reason: string;
}

export function findFaults(code: string): Fault[] {
  let script: Script;
  try {
    script = parseScript(code, 5);
  } catch (error) {
    return [{ at: (error as { pos: number }).pos, reason: "this syntax is above ES5" }];
  }
  const faults = findLateNames(script).map(({ at }) => ({
    at,
    reason: "Espruino does not hoist, and this name is used where its declaration may not have run",
  }));
  full(script.tree, (node) => {
    if (node.type === "LabeledStatement") faults.push({ at: node.start, reason: "Espruino has no labels" });
    if (node.type === "SwitchStatement" && node.cases.slice(0, -1).some(({ test }) => !test))
      faults.push({ at: node.start, reason: "Espruino allows no case after default" });
  });
  return faults;
}

export const check = (): Plugin => ({
  name: "check",
  generateBundle(_, files) {
    const { code, sourceMap } = finishedIn(files);
    stopAt(findFaults(code).map(({ at, reason }) => `${locate(sourceMap, at) ?? "The bundle"}: ${reason}.`));
  },
});
