// Runs a game's `open` as it was written on Node, and as it was built in the simulator's realm or on the real interpreter.
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { nodeRealm } from "../../../cli/node-realm.ts";
import { CHIPS } from "../../../firmware/boards/chips.ts";
import { Cost } from "../../../sim/cost/cost.ts";
import { noWork } from "../../../sim/cost/work.ts";
import { forV8 } from "../../../sim/espruino/scripts.ts";
import { Probes } from "../../../sim/probes.ts";
import { compileContents } from "../../../toolchain/compiler/index.ts";
import { interfaceOf, READ_FILE } from "../../../toolchain/compiler/interface.ts";
import { loadProfile } from "../../../toolchain/profiles/load.ts";
import { runOnInterpreter } from "../../support/interpreter.js";

/** Puts a value into words in the same way everywhere, so that how a fraction prints makes no difference. Espruino's sum of two `undefined` is not NaN, so NaN reads as that. */
const SHOW = `function show(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number" && value > -1e15 && value < 1e15) {
    var below = Math.floor(value), millions = Math.floor(below / 1e6);
    return value === (value | 0) ? "" + (value | 0) : (millions | 0) + "M" + ((below - millions * 1e6) | 0) + "+" + (((value - below) * 256) | 0);
  }
  if (typeof value === "number") return value !== value ? "undefined" : value > 0 ? "huge" : "-huge";
  if (!value || typeof value !== "object") return "" + value;
  for (var at = 0, text = Array.isArray(value) ? "[" : "typed["; at < value.length; at++) text += show(value[at]) + " ";
  return text + "]";
}`;

/** A program that never ends on the interpreter is a difference too. */
const ENDLESS_MS = 60_000;

const INTERFACE = interfaceOf({});
const { random: RANDOM } = INTERFACE["src/platform/random.ts"];
const hostOf = (file) => `${SHOW} var ${RANDOM} = function (value) { return value; },
  ${INTERFACE["#system"].trace} = function (value) { print("=" + show(value)); }, ${READ_FILE} = require("Storage").read;
  new Function(${READ_FILE}("${file}"))()[0]();`;

/** What was said after each "#". */
const byProgram = (lines) =>
  lines
    .filter((line) => line.startsWith("="))
    .map((line) => line.slice(1))
    .join("\n")
    .split('"#"')
    .slice(1)
    .map((part) => part.trim());

export function runOnNode(folder) {
  const lines = [];
  const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };
  const options = {
    bundle: true,
    write: false,
    logLevel: "error",
    format: "cjs",
    external: ["espruino-arcade/game"],
    tsconfigRaw,
  };
  const [{ text: code }] = buildSync({ ...options, entryPoints: [join(folder, "index.ts")] }).outputFiles;
  const host = `${SHOW} var module = {}, require = () => ({ random: (value) => value, trace: (value) => print("=" + show(value)) });`;
  runInNewContext(`${host} (function () { "use strict"; ${code} })(); module.exports.default();`, {
    print: (line) => lines.push(line),
  });
  return byProgram(lines);
}

/** The cartridge of the game in this folder. */
export async function compileGame(games, board) {
  const [{ parts }] = (await compileContents({ games }, loadProfile(board))).cartridges;
  return parts[0];
}

/** With the simulator's probes and counters. A program that they stop says "threw". */
export function runOnV8({ files, unit, seal, script }) {
  const lines = [];
  const realm = nodeRealm();
  const probes = new Probes(CHIPS.ESP32);
  const cost = new Cost("ESP32", noWork());
  cost.watch(realm.global);
  Object.assign(realm.global, probes.globals, {
    atob,
    E: { toUint8Array: (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0)) },
    print: (line) => (probes.restart(), lines.push(line)),
    require: () => ({ read: (name) => files[name] }),
    Function: function (code) {
      return realm.compileFunction(forV8(code, { [seal]: script }, cost));
    },
  });
  realm.evaluate(hostOf(unit.file));
  return byProgram(lines);
}

export async function runOnEspruino({ files, unit }) {
  const stored = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text, "latin1")]));
  const { lines } = await runOnInterpreter(hostOf(unit.file), stored, false, ENDLESS_MS);
  return byProgram(lines);
}
