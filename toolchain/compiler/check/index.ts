// Refuses finished code that Espruino cannot run, or would run wrongly.
import type { Plugin } from "rollup";
import { locate } from "../../formats/locate.ts";
import { stopAt } from "../stop.ts";
import { finishedIn } from "../syntax.ts";
import { findFaults } from "./faults.ts";

export const check = (): Plugin => ({
  name: "check",
  generateBundle(_, files) {
    const { code, sourceMap } = finishedIn(files);
    stopAt(findFaults(code).map(({ at, reason }) => `${locate(sourceMap, at) ?? "The bundle"}: ${reason}.`));
  },
});
