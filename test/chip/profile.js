// Says where a chip's time went: in which lines of our TypeScript, and in which of the interpreter's C functions.
import { locate, originOf } from "../../toolchain/formats/locate.ts";
import { sealIn } from "../../toolchain/formats/seal.ts";
import { spellOut } from "../../toolchain/formats/tokens.ts";
import { Chip } from "./chip.js";
import { sum } from "./measure.js";

const PROFILED_LINES = Number(process.env.PROFILED_LINES ?? 24);
const PROFILED_FUNCTIONS = 8;

/** Each file of code, with the place in flash of its last line. */
function scriptsIn({ files, scripts }, flash) {
  return files.flatMap(({ data }) => {
    const text = data.toString("latin1");
    const lineStart = text.lastIndexOf("\n") + 1;
    const script = scripts[sealIn(text)];
    return script ? [{ ...script, line: text.slice(lineStart), start: flash.indexOf(data) + lineStart }] : [];
  });
}

function lineAt(scripts, address) {
  const script = scripts.find(({ start, line }) => address >= start && address < start + line.length);
  return (
    script &&
    locate(
      script.sourceMap,
      originOf(script.origins, spellOut(script.line.slice(0, address - script.start + 1)).length - 1),
    )
  );
}

function largestShares(samples, nameOf, count) {
  const total = sum(samples.map(({ cycles }) => cycles));
  const names = new Map();
  const shares = new Map();
  for (const { address, cycles } of samples) {
    if (!names.has(address)) names.set(address, nameOf(address));
    shares.set(names.get(address), (shares.get(names.get(address)) ?? 0) + (100 * cycles) / total);
  }
  return [...shares].sort(([, a], [, b]) => b - a).slice(0, count);
}

/** Percentages by place. The lines add up to the whole, and so do the functions. */
export function busiestPlaces(built, samples) {
  const { firmware, flash } = new Chip(built);
  const scripts = scriptsIn(built, flash);
  const isScript = ({ address }) =>
    !firmware.segments.some(
      (segment) => address >= segment.address && address < segment.address + segment.data.length,
    );
  const lineOf = (address) => lineAt(scripts, address) ?? "(between callbacks)";
  return Object.fromEntries([
    ...largestShares(samples.filter(isScript), lineOf, PROFILED_LINES),
    ...largestShares(
      samples.filter((sample) => !isScript(sample)),
      (address) => firmware.functionAt(address),
      PROFILED_FUNCTIONS,
    ),
  ]);
}
