// Small programs in ordinary TypeScript, and the means to build them. All go into one build, where a property name that
// one program keeps is kept for all, so no two programs share a name.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle } from "../../toolchain/compiler/bundle.ts";
import { compile } from "../../toolchain/compiler/types/index.ts";
import { cutIntoFiles } from "../../toolchain/compiler/cut.ts";
import { baseSettings } from "../../toolchain/compiler/settings.ts";
import { readSources } from "../../toolchain/compiler/read/sources.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { loadProfile } from "../../toolchain/compiler/read/load-profile.ts";
import { scratchFolder } from "../support/command.js";

/** One for each way in which the build lays a program out. */
export const KINDS_OF_BOARD = ["pixljs", "esp32-ssd1306", "banglejs2"];

const BAKED = `
  export const PLACE = { global: "warming", isBaked: true };
  export const QUOTED = { "two words": 1, "3d": 2, "a-b": 3 };
  export const BY_NAME: Record<string, number> = {};
  "stride,unheard".split(",").forEach((key, index) => (BY_NAME[key] = index + 1));
  export const LISTED = { north: 1, south: 2 };
  export const ACCENTED = "caf\\xe9";
  export const ODD_NUMBERS = [0.5, NaN, -Infinity, 1e21];
  export const WORDS = new Int16Array([-2, 300]);
  export const BYTES = new Uint8Array([1, 2, 3]);
  export const PATTERN = /^a+$/i;
  export const onlyForTheDesktop = (): number => 1;`;

/** Each is the body of a function, and what it must return. `opaque` hides a value from the minifier. */
export const PROGRAMS = {
  "a capitalised array": [
    "const COUNTS = [0]; const next = () => ++COUNTS[0]; return [next(), next(), next()];",
    "1,2,3",
  ],
  "a key in a variable": [
    'const points = { apple: 1, pear: 5 }; return points[opaque("pear") as "pear"];',
    "5",
  ],
  "a dictionary": [
    'const cost: Record<string, number> = { bread: 2 }; cost[opaque("milk")] = 3; return [cost[opaque("bread")], cost.milk];',
    "2,3",
  ],
  "a dictionary by another name": [
    'const stock = { nails: 4 }; const alias: Record<string, number> = stock; return alias[opaque("nails")];',
    "4",
  ],
  "Object.keys": ["return Object.keys({ first: 1, second: 2 });", "first,second"],
  "for in": [
    'let all = ""; const pet = { legs: 4, tails: 1 }; for (const key in pet) all += key; return all;',
    "legstails",
  ],
  in: ['const door = { hinge: 1 }; return [opaque("hinge") in door, "hinge" in door];', "true,true"],
  hasOwnProperty: ['return { owned: 1 }.hasOwnProperty("owned");', "true"],
  "JSON.parse": [
    `const got: { outer: { inner: number }[] } = JSON.parse('{"outer":[{"inner":7}]}'); return got.outer[0].inner;`,
    "7",
  ],
  "JSON.parse without a type": [
    `const { loose } = JSON.parse('{"loose":1}'); return loose + JSON.parse('{"bare":2}').bare;`,
    "3",
  ],
  "a cast through never": [`return (JSON.parse('{"sly":8}') as never as { sly: number }).sly;`, "8"],
  "JSON.stringify": ["return JSON.stringify({ hero: { lives: 3 } });", '{"hero":{"lives":3}}'],
  "keys that the type hides": [
    "const wide = { seen: 1, unseen: 2 }; const narrow: { seen: number } = wide; return Object.keys(narrow);",
    "seen,unseen",
  ],
  "a generic function": [
    "function dump<T>(value: T) { return JSON.stringify(value); } return dump({ general: 1 });",
    '{"general":1}',
  ],
  "a callback that takes anything": [
    "return [{ handed: 1 }].map((item: unknown) => JSON.stringify(item));",
    '{"handed":1}',
  ],
  "a computed key": ['const key = "worked"; return { [key]: 6 }.worked;', "6"],
  "an enum": [
    'enum Suit { Hearts, Spades } return [Suit[opaque("Spades") as "Spades"], Suit[0]];',
    "1,Hearts",
  ],
  "a class's getter": [
    "class Tank { litres = 2; get doubled() { return this.litres * 2; } set doubled(to) { this.litres = to / 2; } } const tank = new Tank(); tank.doubled = 10; return [tank.litres, tank.doubled];",
    "5,10",
  ],
  "a getter with an effect": [
    "let reads = 0; const meter = { get tick() { return ++reads; } }; meter.tick; meter.tick; return reads;",
    "2",
  ],
  "a name that is only ours": [
    "const own = [{ shortenMe: opaque('s') }]; return own.map((item) => item.shortenMe);",
    "s",
  ],
  "array spread": [
    "const middle = [2, 3]; const all = [1, ...middle, 4, ...middle]; const copy = [...middle]; copy.pop(); return [all.join(''), middle.length, [...[[1], [2]], ...[middle]].length];",
    "123423,2,3",
  ],
  "spread arguments": [
    "const some = [3, 9, 4]; const list = [0]; list.push(...some); return [Math.max(...some, 5), list.length];",
    "9,4",
  ],
  "object spread": [
    "const base = { hue: 1, tone: 2 }; const none = opaque('') ? base : undefined; const made = { ...base, ...none, tone: 3 }; return [made.hue, made.tone, base.tone];",
    "1,3,2",
  ],
  rest: [
    "const { head, ...others } = { head: 1, torso: 2 }; const [, ...tail] = [1, 2, 3]; return [head, Object.keys(others), tail];",
    "1,torso,2,3",
  ],
  "the length of a plain object": [
    "const snake = { length: 1 }; snake.length = 3; snake.length++; return snake.length;",
    "4",
  ],
  "chance and time": [
    "const chance = Math.random(); return [chance >= 0 && chance < 1, Date.now() >= 0, new Date().getTime() >= 0];",
    "true,true,true",
  ],
  "a baked key named global": ["return [baked.PLACE.global, baked.PLACE.isBaked];", "warming,true"],
  "baked keys in quotes": [
    'return [baked.QUOTED["two words"], baked.QUOTED["3d"], baked.QUOTED["a-b"]];',
    "1,2,3",
  ],
  "a baked dictionary": [
    'const step = { stride: 5 }; return [baked.BY_NAME[opaque("stride")], step.stride];',
    "1,5",
  ],
  "the keys of a baked object": ["return Object.keys(baked.LISTED);", "north,south"],
  "baked odds and ends": [
    'return [baked.ACCENTED.charCodeAt(3), baked.ODD_NUMBERS[2] < 0, baked.ODD_NUMBERS[1], baked.WORDS[0], baked.PATTERN.test("aA")];',
    "233,true,NaN,-2,true",
  ],
  "writing to a baked table": ["baked.BYTES[1] = 9; return baked.BYTES[1] + baked.BYTES[2];", "12"],
  "a global that the program declares": [
    "return [gadget.serial, gadget.describe({ wanted: 1 })];",
    "7,wanted",
  ],
  "a thrown object": [
    "try { throw { cause: 1 }; } catch (error) { return JSON.stringify(error); }",
    '{"cause":1}',
  ],
  "Object.defineProperty": [
    'const box = { filled: 0 }; Object.defineProperty(box, "filled", { value: 2 }); return box.filled;',
    "2",
  ],
  "a built-in that is replaced": [
    "const real = Math.ceil; Math.ceil = () => 7; const all = [Math.ceil(0.5), Math.ceil(1.5), Math.ceil(+opaque('2'))]; Math.ceil = real; return all[2];",
    "7",
  ],
  "a division by a call in a hot function": [
    "function side(n: number): number { return +opaque('' + n); } /** @hot */ function ratio(n: number): number { return n / side(4) / side(2); } return [ratio(24), ratio(8)];",
    "3,1",
  ],
  "a top-level copy of a variable": ["e++; A1++; return [copyOfE, copyOfA1];", "1,1"],
};

const MAIN = `
  import * as baked from "./baked.const";
  declare function report(result: string): void;
  declare function opaque(text: string): string;
  interface Gadget { serial: number; describe(options: { wanted: number }): string }
  declare const gadget: Gadget;
  let e = 1, A1 = 1;
  const copyOfE = e, copyOfA1 = A1;
  ${Object.values(PROGRAMS)
    .map(([body], index) => `function program${index}() { ${body} }\nreport("" + program${index}());`)
    .join("\n")}`;

/** What the programs expect of their surroundings, but for `report`. */
export const HOST = `function opaque(text) { return text; }
  var gadget = { serial: 7, describe: function (options) { return Object.keys(options).join(); } };`;
export const TABLE_FILES = { "src/shell/main.ts": MAIN, "src/shell/baked.const.ts": BAKED };
export const EXPECTED = Object.fromEntries(
  Object.entries(PROGRAMS).map(([name, [, result]]) => [name, result]),
);
export const byProgram = (results) =>
  Object.fromEntries(Object.keys(PROGRAMS).map((name, index) => [name, results[index]]));

/** A package that has only these files, and what they need to compile. */
export function writePackage(files, root = scratchFolder()) {
  for (const path of ["firmware/tsconfig.json", "firmware/espruino.d.ts"])
    cpSync(join(PACKAGE_ROOT, path), join(root, path));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

/** The program of a package that has a shell and no game. */
export async function linkPackage(root, board) {
  const settings = baseSettings(loadProfile(board));
  const linked = await bundle(await compile(root, readSources(root)), settings);
  return { ...linked, ...cutIntoFiles(linked.code, settings.leftInStorage) };
}

export const filesOf = ({ files }) =>
  new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text, "latin1")]));

/** That program's Storage files. */
export const buildPackage = async (root, board) => filesOf(await linkPackage(root, board));
