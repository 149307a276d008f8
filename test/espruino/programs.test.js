import { parse } from "acorn";
import { full } from "acorn-walk";
import { expect, it } from "vitest";
import { sealIn } from "../../toolchain/formats/seal.ts";
import { spellOut } from "../../toolchain/formats/tokens.ts";
import { compileGame, runOnEspruino } from "../compiler/generate/run.js";
import { byProgram, EXPECTED, KINDS_OF_BOARD, writeTable } from "../compiler/programs.js";
import { SNAKE } from "../own/games.js";
import { BOARDS, build } from "../support/handheld.js";
import { runOnInterpreter } from "../support/interpreter.js";
import { GAMES } from "../support/random-input.js";
import { OTHER_SIZES } from "../support/set-ups.js";

it.each(KINDS_OF_BOARD)(
  "the table of small programs runs right on the real interpreter, built for %s",
  async (board) => {
    expect(byProgram(await runOnEspruino(await compileGame(writeTable(), board)))).toEqual(EXPECTED);
  },
);

/**
 * Espruino only counts brackets in a function until it is called, and so does it in a block that it skips. A statement
 * after `if (0)` with no block around it is parsed in full, and not run. This gives each statement of a file in that form.
 */
function statementsIn(code) {
  const statements = [];
  full(parse(code, { ecmaVersion: 5, allowReturnOutsideFunction: true }), (node) => {
    const isInner = (inner) => /Function/.test(inner.type) || inner.type === "BlockStatement";
    const list =
      node.type === "SwitchCase"
        ? node.consequent
        : /^(Program|BlockStatement)$/.test(node.type)
          ? node.body
          : [];
    statements.push(
      ...list.filter((statement) => !isInner(statement)).map(({ start, end }) => code.slice(start, end)),
    );
  });
  return statements;
}

const PARSE_ALL = `var all = JSON.parse(require("Storage").read("statements")), parsed = 0;
  all.forEach(function (text) { try { new Function("if(0)" + text + ";")(); parsed++; } catch (error) { print("!" + error + " in " + text); } });
  print("=" + parsed);`;

async function faultsIn(statements) {
  const { lines } = await runOnInterpreter(PARSE_ALL, new Map([["statements", JSON.stringify(statements)]]));
  return lines.includes(`=${statements.length}`)
    ? []
    : lines.filter((line) => /^(!|Uncaught)/.test(line)).concat("Not all were parsed");
}

it("the interpreter's parse finds a division that it would misread", async () => {
  expect(await faultsIn(statementsIn("function f(o){if(o){return o.in/2}}"))).not.toEqual([]);
});

it.each([...BOARDS, ...OTHER_SIZES.map(({ name }) => name)])(
  "the interpreter parses every function of every file for %s",
  async (board) => {
    const gameLists =
      board === "pixljs" ? ["classic,modern", "silver", "slide", "link", SNAKE] : [GAMES.join(), SNAKE];
    for (const games of gameLists) {
      const { files, scripts } = await build(board, { games, hardwareCheck: games === SNAKE });
      const texts = files
        .map(({ data }) => data.toString("latin1"))
        .filter((text) => sealIn(text) in scripts);
      expect(texts.length).toBeGreaterThan(1);
      for (const text of texts) expect(await faultsIn(statementsIn(spellOut(text)))).toEqual([]);
    }
  },
);
