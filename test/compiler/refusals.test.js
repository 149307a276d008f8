import { describe, expect, it } from "vitest";
import { mendPattern, reasonAgainstRegex } from "../../toolchain/compiler/types/regex.ts";
import { counter, writeGame } from "../own/games.js";
import { build } from "../support/builds.js";

async function refusalOf(files) {
  const games = writeGame("odd", files);
  const { message } = await build("pixljs", { games }).catch((error) => error);
  return message.replaceAll(`${games}/`, "");
}

describe("one build names the line of each refusal, and what to write instead", () => {
  const LINES = [
    [
      "new Map<string, number>();",
      "a board has no `Map` that does as JavaScript's does; keep the values in a plain object",
    ],
    ["(1.5).toPrecision(2);", "a board has no `toPrecision` that does as JavaScript's does; use `toFixed`"],
    ["const { reduceRight } = [1];", "a board has no `reduceRight`"],
    ['"b"["localeCompare"]("a");', "a board has no `localeCompare`"],
    ["Object.freeze({});", "a board has no `freeze`"],
    [
      'new RegExp("a");',
      "a board has no `RegExp` that does as JavaScript's does; write the pattern between slashes",
    ],
    ['/^ab?$/.test("a");', "Espruino's regular expressions have only"],
    ["class Oops extends Error {}", "a class cannot extend `Error`"],
    ["class Vault { #gold = 1; }", "Espruino has no #names; write `private`"],
    ["function* count() { yield 1; }", "Espruino has no generators"],
    ["outer: for (;;) break outer;", "Espruino has no labels"],
    ["switch (arcade.random(2)) { default: case 1: }", "Espruino allows no case after `default`"],
    ["function many() { return arguments.length; }", "Espruino's `arguments`"],
    ['JSON.parse("[]").sort();', "the build must know what has this `sort`"],
    ["const { sort } = [1];", "the build mends `sort` only where it is called after a dot"],
    ["[1].length *= 2;", "the build mends this only as a statement of its own"],
    ["new Uint8Array(new ArrayBuffer(2), 0, 1);", "Espruino takes a length of 0"],
  ];
  const lines = LINES.map(([line]) => line);
  const expectAll = (refusal) =>
    LINES.forEach(([, reason], index) => expect(refusal).toContain(`index.ts:${index + 2}: ${reason}`));

  it("in all of a game's files", async () => {
    const refusal = await refusalOf({
      "index.ts": counter(...lines, 'import "./more";'),
      "more.ts": "export const seen = new Set();",
    });
    expectAll(refusal);
    expect(refusal).toContain("more.ts:1: a board has no `Set`");
  });

  it("together with type errors, but not in a file that only a *.const.ts file uses", async () => {
    const refusal = await refusalOf({
      "index.ts": counter(...lines, 'export const wrong: number = "text"; import "./art.const";'),
      "art.const.ts": 'import "./tool";',
      "tool.ts": "export const seen = new Set();",
    });
    expectAll(refusal);
    expect(refusal).toContain("TS2322");
    expect(refusal).not.toContain("tool.ts");
  });
});

it("each value that cannot be baked is refused at its own line", async () => {
  const values = [
    ['"\\u2192"', "a character above 255"],
    ["new Map()", "an instance of Map"],
    ["{ deep: [() => 1] }", "a function"],
    ["{ get now() { return 1; } }", "a getter or setter"],
    ["/a{2}/", "/a{2}/, which Espruino would misread,"],
    ["loop", "a reference to itself"],
  ];
  const refusal = await refusalOf({
    "odd.const.ts": [
      "const loop: unknown[] = []; loop.push(loop);",
      ...values.map(([value], index) => `export const V${index} = ${value};`),
    ].join("\n"),
    "index.ts": counter(
      `import * as odd from "./odd.const"; arcade.trace([${values.map((_, index) => `odd.V${index}`)}]);`,
    ),
  });
  values.forEach(([, what], index) =>
    expect(refusal).toContain(
      `odd.const.ts:${index + 2}: \`V${index}\` is used on the board, but ${what} cannot`,
    ),
  );
});

describe("a regular expression", () => {
  it.each([
    /^#{3}$/,
    /^ab?$/,
    /a*?/,
    /(ab)+/,
    /(?:a)/,
    /\bword/,
    /(a)\1/,
    /^a|b/,
    /(a|b)c/,
    /a+|b/,
    /[A-z]/,
    /a*$/,
    /a/m,
    /a(?=b)/,
  ])("%s is refused", ({ source, flags }) => {
    expect(reasonAgainstRegex(source, flags)).toBeDefined();
  });

  it.each([
    [/[^-.A-Z]/, "[^-.A-Z]"],
    [/^(\d+),.\+$/, String.raw`^(\d\d*),[^\n\r]\+$`],
    [/cat|dog/gi, "cat|dog"],
  ])("%s is allowed, as %s", ({ source, flags }, mended) => {
    expect([reasonAgainstRegex(source, flags), mendPattern(source)]).toEqual([undefined, mended]);
  });
});
