// Chooses the name on the board of each top-level variable, and turns the module into a plain script.
import type { Identifier } from "acorn";
import type { Plugin } from "rollup";
import { HOT_GLOBALS } from "../interface.ts";
import { editPlugin, parseScript } from "../syntax.ts";
import { CUTTERS, type Compiled, type Unit } from "../units.ts";

export interface Names extends Pick<Compiled, "exports" | "variables"> {
  /** Those to declare first. */
  hot: string[];
}

/** Espruino's own short globals and Gadgetbridge's, which a shortened name must not hide, and the short keywords. */
const TAKEN_NAMES = [
  ..."E g GB do if in of".split(" "),
  ...[..."ABCDHV"].flatMap((port) => [...Array(10).keys()].map((number) => port + number)),
  ...CUTTERS,
];

const MOST_USED = 64;

/** A name that starts with $ is the interface's. */
const FIRSTS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"];
const SHORT_NAMES = [
  ...FIRSTS,
  ...[...FIRSTS, ..."0123456789"].flatMap((second) => FIRSTS.map((first) => first + second)),
].filter((name) => !TAKEN_NAMES.includes(name));

/** The name that comes at this place, for any variable. */
export const shortName = (place: number): string => SHORT_NAMES[place] ?? `_${place}`;

/** Fills in `names`, and `renames` as the minifier's cache of names has them. */
export const chooseNames = (
  { board, game }: Unit,
  hot: Set<string>,
  names: Names,
  renames: Record<string, string>,
): Plugin =>
  editPlugin("choose names", (text, code) => {
    const { tree, scopes } = parseScript(code);
    const imported = new Map<string, string>();
    const exported = new Map<string, string>();
    for (const node of tree.body) {
      if (node.type === "ImportDeclaration")
        for (const each of node.specifiers)
          if ("imported" in each) imported.set(each.local.name, (each.imported as Identifier).name);
      if (node.type === "ExportNamedDeclaration")
        for (const each of node.specifiers)
          exported.set((each.exported as Identifier).name, (each.local as Identifier).name);
      if (/^(Import|Export)/.test(node.type)) text.remove(node.start, node.end);
    }

    // The shell's exports are the interface's globals, which have their names already.
    const final = new Map([
      ...imported,
      ...(board ? [...exported].map(([name, local]) => [local, name] as const) : []),
    ]);
    const taken = new Set(game?.library?.variables);
    const free = SHORT_NAMES.filter((name) => !taken.has(name));
    const byUse = scopes[0].variables
      .toSorted((one, other) => other.references.length - one.references.length)
      .map(({ name }) => name);
    const declared = byUse.filter((name) => !imported.has(name));
    declared
      .filter((name) => !final.has(name))
      .forEach((name, index) => final.set(name, free[index] ?? name));

    const finalOf = (name: string): string => final.get(name) ?? name;
    const inScope = byUse.filter((name) => !imported.get(name)?.startsWith("$"));
    // The shell's scope is the longest, and every screen's code walks it.
    for (const name of board ? byUse.slice(0, MOST_USED) : []) hot.add(name);
    for (const [name, onBoard] of final) renames[`$${name}`] = onBoard;
    names.exports = Object.fromEntries([...exported].map(([name, local]) => [name, finalOf(local)]));
    names.variables = declared.map(finalOf);
    names.hot = [
      ...new Set([
        ...(board ? HOT_GLOBALS.filter((name) => exported.has(name)) : []),
        ...inScope.filter((name) => hot.has(name)).map(finalOf),
      ]),
    ];
  });
