// Writes a unit's files: its code, and the long strings that stay in flash.
import type { Plugin } from "rollup";
import { encodeHeader, libraryFile } from "../../formats/cartridge.ts";
import { sealed, sealIn } from "../../formats/seal.ts";
import { READ_FILE } from "../interface.ts";
import type { Names } from "../minify/index.ts";
import { finishedIn } from "../syntax.ts";
import type { Compiled, Unit } from "../units.ts";
import { applyEdits } from "../../formats/edits.ts";
import { probeEdits } from "./probes.ts";
import { cutStrings } from "./stored-strings.ts";
import { tokenise } from "./tokenise.ts";

/** A string that points into flash has a length of 16 bits. A longer file is looked up for each cut, which is slower. */
const LONGEST_STRING = 65535;

const seal = (text: string): string => sealed(Buffer.from(text, "latin1")).toString("latin1");

/** What runs before the unit's own code. A library is run inside the cartridge's scope, so that they share variables. */
function preludeOf({ cutter, readData, game }: Unit, hot: string[], strings: string): string {
  const library = game?.header.library;
  const cutting =
    strings.length > LONGEST_STRING
      ? `${cutter}=${readData.replace("(", ".bind(0,")};`
      : `${cutter}=${readData};${cutter}=${cutter}.substr.bind(${cutter});`;
  const variables = [...hot, ...(strings ? [cutting] : [])].join();
  return (
    (variables && `var ${variables}${strings ? "" : ";"}`) +
    (library ? `eval(${READ_FILE}("${libraryFile(library.name)}"));` : "")
  );
}

function packUnit(unit: Unit, names: Names, code: string, sourceMap: string): Compiled {
  const { game } = unit;
  const listing = game?.listing ?? "";
  const { edits, strings } = unit.leftInStorage
    ? cutStrings(code, unit.cutter, listing)
    : { edits: [], strings: listing };
  const header = game ? encodeHeader(game.header) : "";
  const prelude = `${preludeOf(unit, names.hot, edits.length ? strings : "")}\n`;
  const ending = game ? `return ${names.exports.cartridge}` : "";
  const plain = applyEdits(code, edits);
  const probed = game?.isOwn ? applyEdits(code, [...probeEdits(code, sourceMap), ...edits]) : undefined;
  const text = prelude + plain.text + ending;
  const file = seal(header + (unit.isTokenised ? tokenise(text) : text));
  return {
    files: { ...(strings && { [unit.dataFile]: seal(strings) }), [unit.file]: file },
    seal: sealIn(file) ?? "",
    script: {
      sourceMap,
      origins: (probed ?? plain).origins,
      probed: probed && prelude + probed.text + ending,
    },
    exports: names.exports,
    variables: names.variables,
  };
}

export const pack = (unit: Unit, names: Names, onPacked?: (compiled: Compiled) => void): Plugin => ({
  name: "pack",
  generateBundle(_, output) {
    const { code, sourceMap } = finishedIn(output);
    const compiled = packUnit(unit, names, code, sourceMap);
    for (const name of Object.keys(output)) Reflect.deleteProperty(output, name);
    for (const [fileName, text] of Object.entries(compiled.files))
      this.emitFile({ type: "asset", fileName, source: Buffer.from(text, "latin1") });
    onPacked?.(compiled);
  },
});
