import { boot } from "espruino-arcade/test";
import { expect, it } from "vitest";
import { counter, writeGame } from "./games.js";

function open(music) {
  const index = counter(
    'import { MUSIC } from "./music.const";',
    'act = () => arcade.playTune("m");',
  ).replace("run() {}", "run: () => arcade.playMusic(MUSIC)");
  const source = `import { makeMusic } from "espruino-arcade/game"; export const MUSIC = makeMusic(${music});`;
  return boot(writeGame("band", { "index.ts": index, "music.const.ts": source }), { board: "esp32-ssd1306" });
}

const notesOf = (game) => game.tones().map(({ hertz, ms }) => [hertz, Math.round(ms)]);

it("plays notes with their lengths and rests, once", async () => {
  const game = await open('"A4 c#5:1/2 | - Bb4:1.5 bb", { tempo: 60 }');
  const tones = game.wait(9000).tones();
  expect(
    tones.map(({ hertz, atMs, ms }) => [hertz, Math.round(atMs - tones[0].atMs), Math.round(ms)]),
  ).toEqual([
    [440, 0, 1000],
    [554, 1000, 500],
    [466, 2000, 1475],
    [466, 3500, 1500],
  ]);
});

it("loops, and lets an effect play over it without losing the beat", async () => {
  const game = await open('"a4 a5", { tempo: 60, loop: true }');
  game.wait(2200).tap("up").wait(2000);
  const notes = notesOf(game);
  expect(notes.map(([hertz]) => hertz).slice(0, 6)).toEqual([440, 880, 440, 1760, 440, 880]);
  expect(notes[2][1] + notes[3][1] + notes[4][1]).toBe(1000);
});

it("is silent through a pause, and then goes on", async () => {
  const game = await open('"a4:4 a5 a6", { tempo: 60 }');
  game.wait(500).tap("menu").tones();
  expect(game.wait(9000).tones()).toEqual([]);
  expect(notesOf(game.choose("Resume").wait(9000))).toEqual([
    [880, 4000],
    [1760, 4000],
  ]);
});
