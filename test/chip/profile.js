// Says where a chip's time went: in which lines of our TypeScript, and in which of the interpreter's C functions.
import { createHash } from "node:crypto";
import { storedSize } from "../../toolchain/formats/image.ts";
import { locate, originOf } from "../../toolchain/formats/locate.ts";
import { Firmware } from "./firmware.js";
import { sum } from "./measure.js";

const PROFILED_LINES = Number(process.env.PROFILED_LINES ?? 24);
const PROFILED_FUNCTIONS = 8;

function lineAt({ files, program }, storageStart, address) {
  let offset = address - storageStart;
  for (const { data } of files) {
    const origins = program.scripts[createHash("sha256").update(data).digest("hex")];
    if (offset < storedSize(data.length))
      return origins && locate(program.sourceMap, originOf(origins, Math.max(0, offset - storedSize(0))));
    offset -= storedSize(data.length);
  }
  return undefined;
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
  const firmware = Firmware.of(built.profile.chip);
  const { storageStart } = firmware.target;
  const isScript = ({ address }) =>
    address < firmware.segments[0].address || (address >= storageStart && address < firmware.storageEnd);
  const lineOf = (address) =>
    (address >= storageStart && lineAt(built, storageStart, address)) || "(between callbacks)";
  return Object.fromEntries([
    ...largestShares(samples.filter(isScript), lineOf, PROFILED_LINES),
    ...largestShares(
      samples.filter((sample) => !isScript(sample)),
      (address) => firmware.functionAt(address),
      PROFILED_FUNCTIONS,
    ),
  ]);
}
