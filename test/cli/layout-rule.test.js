// The linter holds the project's layout, for games that do not exist yet too.
import { ESLint } from "eslint";
import { expect, it } from "vitest";

const eslint = new ESLint();

async function complaints(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

it.each([
  ["src/games/snake/index.ts", "espruino-arcade/game", "../classic/index"],
  ["src/games/snake/index.ts", "../shared/tetris", "../shared/tetris/rules/well"],
  ["src/games/snake/rules/move.ts", "../../shared/tetris/rules/well.const", "../../classic/controls.const"],
  ["src/games/shared/tetris/index.ts", "./rules/well", "../../modern/index"],
  ["src/games/shared/tetris/rules/well.ts", "./piece", "../view/panels"],
  ["src/shell/saves/log.ts", "#save-flash", "../../games/link/index"],
  ["src/shell/saves/format/released.ts", "./table.js", "../log"],
  ["sim/flash.ts", "../src/shell/saves/format/table.ts", "../src/shell/saves/log.ts"],
  ["src/games/snake/index.ts", "./view/draw", "../../platform/screen"],
  ["src/games/snake/view/draw.ts", "../rules/move", "../../../shell/menu"],
  ["src/games/snake/rules/move.ts", "./grid", "../view/draw"],
  ["src/shell/menu.ts", "#display", "../../firmware/system"],
  ["firmware/system.ts", "../src/platform/touch", "../src/games/snake/index"],
  ["toolchain/formats/image.ts", "buffer", "node:zlib"],
  ["toolchain/flasher/plan.ts", "../formats/image.ts", "../compiler/index.ts"],
  ["toolchain/compiler/index.ts", "../paths.ts", "../../cli/ask.ts"],
  ["sim/board.ts", "../toolchain/user-error.ts", "../toolchain/paths.ts"],
])("%s may import %s, and not %s", async (file, allowed, refused) => {
  expect(await complaints(file, `import "${allowed}";`)).toEqual([]);
  expect(await complaints(file, `export * from "${refused}";`)).toEqual(["layout/imports-go-one-way"]);
});

it.each(["snake", "shared/tetris"])("the rules of %s may have chance, and no clock", async (game) => {
  const rules = (name) =>
    complaints(`src/games/${game}/rules/move.ts`, `export { ${name} } from "espruino-arcade/game";`);
  expect([await rules("random"), await rules("after")]).toEqual([[], ["no-restricted-imports"]]);
});

it("the simulator may not use a global that only Node has", async () => {
  expect(await complaints("sim/board.ts", "Buffer.alloc(1);")).toEqual(["no-restricted-globals"]);
});
