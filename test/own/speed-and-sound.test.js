// What an author is told of a game's speed, RAM and sound.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { weighOwnGames } from "../../cli/own-games.ts";
import { boot } from "../../cli/testing/index.ts";
import { LiveBoard } from "../../sim/live/live-board.ts";
import { command, scratchFolder } from "../support/command.js";
import { build, play } from "../support/handheld.js";
import { SNAKE, SPENDTHRIFT, writeGame } from "./games.js";

const parent = mkdtempSync(join(tmpdir(), "arcade-"));
afterAll(() => rmSync(parent, { recursive: true }));

const board = "pico-ili9341";
const games = writeGame("spendthrift", { "index.ts": SPENDTHRIFT }, parent);
const OPTIONS = ["--board", board, "--games", games, "--start", "spendthrift"];
await build(board, { games });

/** The seconds that a WAV file lasts, and the times that its wave rises. */
function readWav(file) {
  const wav = readFileSync(file);
  expect(wav.toString("latin1", 0, 16)).toMatch(/^RIFF.{4}WAVEfmt $/s);
  const samples = Array.from({ length: wav.readUInt32LE(40) / 2 }, (_, at) => wav.readInt16LE(44 + at * 2));
  const rises = samples.filter((sample, at) => sample > 0 && !(samples[at - 1] > 0)).length;
  return { seconds: samples.length / wav.readUInt32LE(24), rises };
}

it("run prints the cost, writes the sound, and warns of a game that is too slow and too heavy", async () => {
  const cwd = scratchFolder();
  const input =
    "cost\ncost\nsound a.wav\ntap up\nwait 920\nsound Two Notes.wav\ncost\ntap down\nwait 920\ncost";
  const { status, stdout, stderr } = await command(["run", "-", ...OPTIONS], { cwd, input });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^cost \d+\.\d\ncost 0\.0\na\.wav\nTwo Notes\.wav\ncost \d+\.\d\ncost \d{4}\.\d\n$/);
  expect(stderr).toMatch(
    /^Warning: spendthrift is too slow for pico-ili9341.* about \d{3}% .*\nWarning: spendthrift exceeds the RAM/,
  );
  const { seconds, rises } = readWav(join(cwd, "Two Notes.wav"));
  expect(seconds).toBe(1);
  expect(Math.abs(rises - (880 + 1760) * 0.055)).toBeLessThan(2);
});

it("build warns of a game that is too slow, and builds it", async () => {
  const slow = writeGame("slow", { "index.ts": SPENDTHRIFT.replace("3000", "30") });
  const { status, stderr } = await command([
    "build",
    "--board",
    board,
    "--games",
    slow,
    "--out",
    scratchFolder(),
  ]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Warning: slow is too slow for [^\n]*\n$/)]);
});

it("the game that new writes leaves its board time", async () => {
  const [{ load }] = weighOwnGames(await build("esp32-ssd1306", { games: SNAKE }));
  expect(load).toBeGreaterThan(0.02);
  expect(load).toBeLessThan(0.5);
});

it("a test can ask for the cost, the tones and the sound", async () => {
  const handheld = await boot(games, { board });
  expect(handheld.cost()).toBeGreaterThan(handheld.tap("right").cost());
  expect(handheld.tones()).toEqual([]);
  expect(handheld.wait(100).tap("up").tones()).toEqual([
    { hertz: 880, atMs: 100, ms: 55 },
    { hertz: 1760, atMs: 155, ms: 25 },
  ]);
  // A power cut ends the note.
  expect(handheld.wait(10).reboot().wait(100).tones()).toEqual([{ hertz: 1760, atMs: 0, ms: 10 }]);
  const file = join(scratchFolder(), "all.wav");
  await handheld.sound(file);
  expect(Math.abs(readWav(file).rises - (880 * 0.055 + 1760 * 0.035))).toBeLessThan(2);
});

it("at the board's pace a game does only what the board has time for, and its recording replays exactly", async () => {
  const start = (costed) => play(board, { games, start: "spendthrift", costed });
  const [played, twin] = [await start(true), await start(false)];
  const live = new LiveBoard(played.board);
  live.setPaced(true);
  played.cost.take();
  for (const button of ["down", "right", "right"]) {
    live.hold("key", button);
    live.letGo("key");
    live.pass(1000);
  }
  expect(played.cost.take() / 3000).toBeCloseTo(1, 0);
  expect(played.shows("Count 3")).toBe(true);
  expect(live.recording.lines).toContainEqual(expect.stringMatching(/^stall \d{3}$/));
  expect(twin.do(live.recording.lines.join()).screenHash()).toBe(played.screenHash());
});
