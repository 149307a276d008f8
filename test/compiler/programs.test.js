import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { describe, expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { SHELL_FILE } from "../../toolchain/formats/image.ts";
import { locateFirst, offsetsInStack } from "../../toolchain/formats/locate.ts";
import { Clock } from "../../sim/espruino/clock.ts";
import { Interpreter } from "../../sim/espruino/interpreter.ts";
import {
  buildPackage,
  byProgram,
  EXPECTED,
  filesOf,
  HOST,
  KINDS_OF_BOARD,
  linkPackage,
  TABLE_FILES,
  writePackage,
} from "./programs.js";

const MAIN = "src/shell/main.ts";

function simulate(files, { clock = new Clock(), hardwareRandom = () => -1 } = {}) {
  const results = [];
  const read = (name) => files.get(name)?.toString("latin1");
  const globals = { report: (result) => results.push(result) };
  const realm = nodeRealm();
  new Interpreter(realm, { read, write() {}, erase() {}, compact() {} }, clock, { hardwareRandom }, globals);
  realm.evaluate(HOST);
  realm.evaluate(read(SHELL_FILE));
  return results;
}

const refusalOf = (files) =>
  buildPackage(writePackage(files), "pixljs").then(
    () => "",
    ({ message }) => message,
  );

describe("the table of small programs", () => {
  it("gives its results on Node, without our build", () => {
    const entryPoints = [join(writePackage(TABLE_FILES), MAIN)];
    const results = [];
    const globals = { report: (result) => results.push(result) };
    runInNewContext(
      HOST + buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0].text,
      globals,
    );
    expect(byProgram(results)).toEqual(EXPECTED);
  });

  it.each(KINDS_OF_BOARD)("gives the same in the simulator, built for %s", async (board) => {
    const files = await buildPackage(writePackage(TABLE_FILES), board);
    expect(byProgram(simulate(files))).toEqual(EXPECTED);
    expect([...files.values()].join()).not.toContain("shortenMe");
  });
});

describe("the build", () => {
  it("refuses each thing that Espruino cannot run at its own line", async () => {
    const lines = [
      ["export class Base {}"],
      ["export class Derived extends Base {}", "`extends`"],
      ["export const list = [1]; list.length = 0;", "Espruino cannot set an array's length"],
      ['list["length"]--;', "Espruino cannot set an array's length"],
      ['export const arrow = "\u2192";', "Espruino's strings hold no character above 255"],
    ];
    const refusal = await refusalOf({ [MAIN]: lines.map(([line]) => line).join("\n") });
    lines.forEach(
      ([, reason], index) => reason && expect(refusal).toContain(`${MAIN}:${index + 1}: ${reason}`),
    );
  });

  it("refuses what Espruino runs wrongly at its own line, although it is found after minifying", async () => {
    const refusal = await refusalOf({ [MAIN]: "export {};\n[2, 1].sort((a, b) => getTime() - a - b);" });
    expect(refusal).toContain(`${MAIN}:2: Espruino's sort is not stable`);
  });

  it("names the line of a fault in a function that others call", async () => {
    const source = [
      "function dig(n: number): number { return n ? dig(n - 1) + lay(n) : 0; }",
      "function mix(n: number): number { return n ? mix(n - 1) + dig(n) : lay(n); }",
      'function lay(n: number): number { if (n < 99) throw new Error("No mortar"); return lay(n - 1); }',
      "export {}; mix(getTime()); mix(1); dig(getTime());",
    ];
    const program = await linkPackage(writePackage({ [MAIN]: source.join("\n") }), "esp32-ssd1306");
    const fault = await Promise.resolve(filesOf(program))
      .then(simulate)
      .catch((error) => error);
    expect(locateFirst({ ...program, ownGames: [] }, offsetsInStack(program, fault.stack))).toBe(`${MAIN}:3`);
  });

  it("refuses a generator at its own line", async () => {
    const types = "interface IterableIterator<T, R, N> { next(): T | R | N }";
    const refusal = await refusalOf({
      "src/types.d.ts": types,
      [MAIN]: "export {};\nfunction* count() { yield 1; }\ncount();",
    });
    expect(refusal).toMatch(/^src\/shell\/main.ts:2: .*generators/i);
  });

  it("refuses each value that cannot be baked at its own line", async () => {
    const values = [
      ['"\u2192"', "a character above 255"],
      ["new Map()", "an instance of Map"],
      ["() => beside", "a function"],
      ["{ deep: [() => 1] }", "a function"],
      ["new (class Point {})()", "an instance of Point"],
      ["{ get now() { return 1; } }", "a getter or setter"],
      ["loop", "a reference to itself"],
    ];
    const refusal = await refusalOf({
      "src/shell/odd.const.ts": [
        "declare const Map: new () => object; const beside = 1, loop: unknown[] = []; loop.push(loop);",
        ...values.map(([value], index) => `export const V${index} = ${value};`),
      ].join("\n"),
      [MAIN]: `import * as odd from "./odd.const"; setTimeout(load, 1, ...([${values.map((_, index) => `odd.V${index}`)}] as unknown as []));`,
    });
    values.forEach(([, what], index) =>
      expect(refusal).toContain(
        `odd.const.ts:${index + 2}: \`V${index}\` is used on the board, but ${what} cannot`,
      ),
    );
  });

  it("names a *.const.ts module that throws", async () => {
    const refusal = await refusalOf({
      "src/shell/bad.const.ts": 'export const BAD = JSON.parse("1"); if (BAD) throw new Error("No ink");',
      [MAIN]: 'import { BAD } from "./bad.const"; setTimeout(load, BAD);',
    });
    expect(refusal).toMatch(/^src\/shell\/bad.const.ts:1: No ink/);
  });

  it("checks a module again when a type that it imports indirectly has changed", async () => {
    const root = writePackage({
      [MAIN]: 'import { size } from "./middle"; setTimeout(load, size);',
      "src/shell/middle.ts": 'export { size } from "./far";',
      "src/shell/far.ts": "export const size = 1;",
    });
    await buildPackage(root, "pixljs");
    writePackage({ "src/shell/far.ts": 'export const size = "big";' }, root);
    await expect(buildPackage(root, "pixljs")).rejects.toThrow(`${MAIN}:1: TS2345`);
  });
});

it("the simulator takes chance from the board's seed, and dates from its clock", () => {
  const files = new Map([
    [SHELL_FILE, Buffer.from("[Math.random(), Date.now(), +new Date(), +new Date(5)].map(report)")],
  ]);
  const clock = Object.assign(new Clock(), { now: 1234 });
  expect(simulate(files, { clock, hardwareRandom: () => -(2 ** 30) })).toEqual([0.75, 1234, 1234, 5]);
});
