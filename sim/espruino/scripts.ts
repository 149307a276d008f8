// Turns the text that a board would run into text that V8 can.
import type { Build } from "../../toolchain/formats/image.ts";
import { sealIn } from "../../toolchain/formats/seal.ts";
import { spellOut } from "../../toolchain/formats/tokens.ts";
import type { Cost } from "../cost/cost.ts";

/** The global that holds `forV8`, for the text that the program gives to `eval`. */
export const TRANSLATOR = "__forV8";

/** Only the boot file and the line before a cartridge's code have an `eval`, and it is their last statement. */
const LAST_EVAL = /\beval\(([^;\n]*)\);?$/m;

/** Stack traces then know the script by its seal. An own game runs with its probes. */
export function forV8(text: string, scripts: Build["scripts"], cost?: Cost): string {
  const seal = sealIn(text) ?? "boot";
  const code = (scripts[seal]?.probed ?? spellOut(text)).replace(LAST_EVAL, `eval(${TRANSLATOR}($1));`);
  return `${cost?.withCounters(code, seal) ?? code}\n//# sourceURL=${seal}`;
}
