// The package as a stranger gets it. Needs the npm registry, and git.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { command, startCommand } from "../support/command.js";

const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], { cwd, encoding: "utf8" });

function packed(folder) {
  const [{ filename, files }] = JSON.parse(npm(PACKAGE_ROOT, "pack", "--json", "--pack-destination", folder));
  expect(files.filter(({ path }) => path.startsWith("test/"))).toEqual([]);
  return join(folder, filename);
}

describe.each([
  ["the tarball", packed, true],
  ["a git URL", () => `git+${pathToFileURL(PACKAGE_ROOT)}`, false],
])("installed from %s", (_, sourceIn, hasSerial) => {
  const cwd = mkdtempSync(join(tmpdir(), "arcade hôme "));
  const bin = join(cwd, "node_modules", "espruino-arcade", "cli", "bin.js");
  const arcade = (args, input) => command(args, { cwd, bin, input });
  const runIn = (game, tool, ...args) =>
    execFileSync(process.execPath, [join(PACKAGE_ROOT, "node_modules", tool), ...args], {
      cwd: join(cwd, game),
      encoding: "utf8",
    });
  const OWN = ["--board", "mine.json", "--picture", "mine.png"];

  beforeAll(async () => {
    // Nothing may come from the checkout's cache, or touch the user's own saves.
    process.env.XDG_CACHE_HOME = process.env.XDG_DATA_HOME = join(cwd, "home");
    writeFileSync(join(cwd, "package.json"), "{}");
    npm(cwd, "install", "--no-audit", "--no-fund", sourceIn(cwd));
    // As when the native parts fail to install.
    for (const name of hasSerial ? [] : ["espruino", "serialport"])
      rmSync(join(cwd, "node_modules", name), { recursive: true });
    writeFileSync(join(cwd, "mine.json"), '{"extends": "esp32-ssd1306", "pins": {"left": "D16"}}');
    await sharp({ create: { width: 64, height: 48, channels: 3, background: "grey" } }).toFile(
      join(cwd, "mine.png"),
    );
  }, 900_000);
  afterAll(() => rmSync(cwd, { recursive: true }));

  it("builds and runs with the user's own profile and picture", async () => {
    expect(await arcade(["build", "--out", "out", ...OWN])).toMatchObject({ status: 0, stderr: "" });
    expect(readdirSync(join(cwd, "out"))).toContain("arcade.picture");
    const played = await arcade(["run", "-", "--start", "picture", ...OWN], "tap left\nshot a.png");
    expect(played).toEqual({ status: 0, stdout: "a.png\n", stderr: "" });
  });

  it("starts a game of the user's own, which plays, passes its tests and has its types", async () => {
    expect(await arcade(["new", "snake"])).toMatchObject({ status: 0, stderr: "" });
    const played = await arcade(["run", "-", "--games", "./snake", "--start", "snake"], "tap up\nshot b.png");
    expect(played).toEqual({ status: 0, stdout: "b.png\n", stderr: "" });
    expect(runIn("snake", "typescript/bin/tsc")).toBe("");
    expect(runIn("snake", "vitest/vitest.mjs", "run", "--no-color")).toContain("3 passed");
  });

  it("exports only what a game and its tests import", () => {
    const { resolve } = createRequire(join(cwd, "index.js"));
    expect(resolve("espruino-arcade/game")).toMatch(/index\.ts$/);
    expect(resolve("espruino-arcade/test")).toMatch(/entry\.js$/);
    expect(() => resolve("espruino-arcade/sim/board.ts")).toThrow('is not defined by "exports"');
  });

  it("starts a game from each example, which has its types and passes its tests", async () => {
    const examples = join(PACKAGE_ROOT, "examples");
    for (const example of readdirSync(examples).filter((name) => !name.includes("."))) {
      const name = `my-${example}`;
      expect(await arcade(["new", name, "--from", example])).toMatchObject({ status: 0, stderr: "" });
      expect(runIn(name, "typescript/bin/tsc")).toBe("");
      expect(runIn(name, "vitest/vitest.mjs", "run", "--no-color")).toMatch(/Tests +\d+ passed/);
    }
  }, 900_000);

  it("serves the simulator's page", async () => {
    const { child } = startCommand(["play", "--no-open", "--port", "0", ...OWN], cwd, bin);
    onTestFinished(() => child.kill());
    const [address] = /http:\S+\//.exec(await once(child.stdout, "data"));
    expect(await (await fetch(address)).text()).toContain("<canvas");
  });

  it(
    hasSerial ? "gets as far as the port when it flashes" : "says what is missing when it flashes",
    async () => {
      const { status, stderr } = await arcade(["flash", "--port", join(cwd, "no-port"), ...OWN]);
      expect(status).toBe(1);
      expect(stderr).toMatch(hasSerial ? /no-port/ : /needs the optional package/);
    },
  );
});
