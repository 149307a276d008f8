import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { command, scratchFolder } from "../support/command.js";
import { play } from "../support/handheld.js";

const folderOf = (example) => join(PACKAGE_ROOT, "examples", example);
const EXAMPLES = readdirSync(folderOf("")).filter((name) => existsSync(join(folderOf(name), "index.ts")));

it.each(EXAMPLES)("new --from %s copies it whole, under the new folder's id and title", async (example) => {
  const games = join(scratchFolder(), "my-game");
  expect(await command(["new", games, "--from", example])).toMatchObject({ status: 0, stderr: "" });
  const names = readdirSync(folderOf(example), { recursive: true });
  expect(readdirSync(games, { recursive: true })).toEqual(
    expect.arrayContaining([...names, "tsconfig.json", "vitest.config.js"]),
  );
  for (const name of names.filter((each) => each.endsWith(".png")))
    expect(readFileSync(join(games, name)), name).toEqual(readFileSync(join(folderOf(example), name)));

  const readme = readFileSync(join(games, "README.md"), "utf8");
  expect(readme).toMatch(/^# My game\n/);
  expect(readme).not.toMatch(new RegExp(`--start ${example}|\\(\\.\\./`));
  const handheld = await play("esp32-ili9341", { games, start: "my-game" });
  expect(headersIn(handheld.build.files)).toMatchObject([{ id: "my-game", title: "My game" }]);
  expect(handheld.tap("menu").shows("Paused: My game")).toBe(true);
});

it.each(["pong", "../cli/template"])("new --from %s lists the choices, and writes nothing", async (name) => {
  const games = join(scratchFolder(), "my-game");
  expect(await command(["new", games, "--from", name])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Choose one of ${EXAMPLES.join(", ")}.`),
  });
  expect(existsSync(games)).toBe(false);
});
