import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { parseStep } from "../../toolchain/formats/script/parse.ts";
import { compileFirst } from "../support/builds.js";
import { command, scratchFolder, startCommand } from "../support/command.js";
import { thinned } from "../support/depth.js";
import { play } from "../support/handheld.js";
import { showsText } from "../support/read-screen.js";
import { replay } from "../support/session.js";

const CLASSIC = ["--board", "pico-ssd1306", "--start", "classic", "--seed", "1"];

await compileFirst("pico-ssd1306", "esp32-ili9341", "pixljs", "banglejs2");

async function readShot(folder, name) {
  const { data, info } = await sharp(join(folder, name)).raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, rgb: new Uint8Array(data) };
}

describe("run", () => {
  it("plays a script as Windows saves it, and writes the LCD pixel for pixel", async () => {
    const cwd = scratchFolder();
    writeFileSync(
      join(cwd, "moves.txt"),
      "\ufeff# start\r\n\r\n  TAP Left # once\r\nwait\t3000\r\nshot My Shot.png",
    );
    expect(await command(["run", "moves.txt", ...CLASSIC], { cwd })).toEqual({
      status: 0,
      stdout: "My Shot.png\n",
      stderr: "",
    });
    const expected = (await play("pico-ssd1306", { start: "classic" })).do("tap left, wait 3000");
    expect(await readShot(cwd, "My Shot.png")).toEqual(expected.picture());
  });

  it("chooses rows by their words, and names the rows if one is missing", async () => {
    const input = 'tap menu\nchoose QUIT # to the Start menu\nchoose "Modern"\nchoose Fly  away\n';
    const { status, stderr } = await command(["run", "-", ...CLASSIC], { input });
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /^Standard input, line 4: the menu has no row "Fly {2}away". Use one of Play, Mode, .*\n$/,
    );
  });

  it("names the line of a bad step, with no stack trace", async () => {
    const { status, stderr } = await command(["run", "-", ...CLASSIC], { input: "tap left\n\ntap fire\n" });
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /^Standard input, line 3: this board has no button "fire". Use one of left, .*\n$/,
    );
  });

  it.each([
    "wait",
    "wait -1",
    "wait soon",
    "wait 1e99",
    "tap",
    "tap left right",
    "touch 1 2",
    "shot",
    "choose",
    "reboot now",
    "jump",
  ])("refuses %j", (line) => {
    expect(() => parseStep(line, { buttons: ["left", "right"], touch: false })).toThrow(/\.$/);
  });

  it("keeps Storage in a file, which one simulator holds at a time, and which a killed one leaves whole", async () => {
    const cwd = scratchFolder();
    const args = ["run", "-", ...CLASSIC, "--storage", "kept.json"];
    const first = startCommand(args, cwd);
    first.child.stdin.write("wait 3000\ntap menu\nshot a.png\n");
    await once(first.child.stdout, "data");
    expect((await command(args, { cwd })).stderr).toMatch(/kept.json is in use by another simulator/);

    first.child.stdin.write(`shot b.png\n${"tap ok\ntap menu\n".repeat(3000)}`);
    await once(first.child.stdout, "data");
    await new Promise((resolve) => setTimeout(resolve, 100));
    first.child.kill("SIGKILL");
    await first.ended;
    expect((await command(args, { cwd, input: "shot c.png" })).status).toBe(0);
    expect(showsText(await readShot(cwd, "c.png"), "Paused")).toBe(true);
  });

  it("refuses a larger board's storage file that would overfill this one, and leaves it alone", async () => {
    const cwd = scratchFolder();
    await sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } }).toFile(
      join(cwd, "red.png"),
    );
    await command(["run", "-", "--start", "classic", "--picture", "red.png", "--storage", "kept.json"], {
      cwd,
    });
    const kept = readFileSync(join(cwd, "kept.json"), "utf8");
    const onPico = ["run", "-", ...CLASSIC, "--storage", "kept.json"];
    expect((await command(onPico, { cwd })).stderr).toMatch(/does not fit .* Give --picture again/);
    expect(readFileSync(join(cwd, "kept.json"), "utf8")).toBe(kept);
    expect((await command([...onPico, "--picture", "red.png"], { cwd })).status).toBe(0);
  });

  it.each([
    ["my notes", /is damaged or is not a simulator's storage file/],
    ['{"format":"espruino-arcade storage","version":3}', /comes from a newer/],
  ])("leaves a storage file alone that holds %j", async (content, message) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "kept.json"), content);
    expect((await command(["run", "-", ...CLASSIC, "--storage", "kept.json"], { cwd })).stderr).toMatch(
      message,
    );
    expect(readFileSync(join(cwd, "kept.json"), "utf8")).toBe(content);
  });
});

describe("the command line", () => {
  it("builds one file for each file on the board, and prints their size against the board's", async () => {
    const cwd = scratchFolder();
    const { stdout } = await command(
      ["build", "--board", "pico-ssd1306", "--games", "Tetris", "--start", "classic", "--out", "a/b"],
      { cwd },
    );
    expect(readdirSync(join(cwd, "a/b")).sort()).toEqual([
      ".bootcde",
      "arcade.app.js",
      "arcade.data",
      "arcade.data.classic",
      "arcade.data.modern",
      "arcade.data.silver",
      "arcade.data.tetris",
      "arcade.game.classic",
      "arcade.game.modern",
      "arcade.game.silver",
      "arcade.lib.tetris",
      "arcade.setup",
    ]);
    expect(stdout).toMatch(/The program +\d+ bytes of the \d+ that the Espruino Pico has for it \(\d+%\)\n$/);
  });

  it.each([
    [[], /no room for silver, numbers, picture, link .* as in --games link\./],
    [["--start", "link"], /no room for .*modern.* as in --games picture\./],
  ])("says what a Pixl.js built with %j leaves out, and how to swap it in", async (options, message) => {
    const { stdout } = await command(["build", "--board", "pixljs", "--out", scratchFolder(), ...options]);
    expect(stdout).toMatch(message);
  });

  it("removes an earlier build's program from the folder, and nothing else", async () => {
    const cwd = scratchFolder();
    const buildFor = (board) => command(["build", "--board", board, "--out", "."], { cwd });
    writeFileSync(join(cwd, "notes.txt"), "mine");
    await buildFor("pixljs");
    await buildFor("banglejs2");
    expect(
      [".bootcde", "arcade.data", "notes.txt"].filter((name) => readdirSync(cwd).includes(name)),
    ).toEqual(["notes.txt"]);
    writeFileSync(join(cwd, ".bootcde"), "mine");
    await buildFor("banglejs2");
    expect(readFileSync(join(cwd, ".bootcde"), "utf8")).toBe("mine");
  });

  it.each([
    [{ board: "gameboy" }, /no board called "gameboy". Choose one of/],
    [{ start: "doom" }, /no game "doom". Choose one of classic, silver, modern, numbers, picture, link/],
    [{ games: "tetris,pong" }, /no "pong"/],
    [{ games: "slide", start: "link" }, /Add link to --games/],
    [{ board: "pixljs", games: "tetris,link" }, /Leave a game out with --games/],
  ])("refuses the options %j", async (options, message) => {
    await expect(replay("", options)).rejects.toThrow(message);
  });

  it.each([
    [["run", "-", "--seed", "x"], /whole number/],
    [["run", "missing.txt", ...CLASSIC], /Cannot read missing.txt: no such file/],
  ])("refuses %j", async (args, message) => {
    expect(await command(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });

  it.each(
    thinned(["play", "run", "build", "new", "site", "flash", "boards", "ports", "backup", "restore"], 5),
  )("gives an example in the help of %s", async (verb) => {
    expect((await command([verb, "--help"])).stdout).toContain(`Example:\n  espruino-arcade ${verb}`);
  });
});
