import { expect, it, vi } from "vitest";
import "../../support/device.js";
import { play } from "../../support/handheld.js";
import { randomInput } from "../../support/random-input.js";
import { seeded } from "../../support/seeded.js";
import { openGame, startPlaying } from "../../support/tour.js";

const GRIDS = { "240x135": "14x7", "135x240": "7x12", "128x128": "7x6" };

async function levelsFor(size) {
  const [width, height] = size.split("x").map(Number);
  Object.assign(globalThis.BUILD.device, { width, height });
  vi.resetModules();
  return import("../../../src/games/link/play/levels.const.ts");
}

it.each(Object.entries(GRIDS))("%s keeps its saves under the grid %s", async (size, grid) => {
  expect((await levelsFor(size)).GRID).toBe(grid);
});

it.each(["160x80", "220x176", "96x96"])("%s, which no table lists, gets tiles in pairs", async (size) => {
  const { LEVELS } = await levelsFor(size);
  expect(LEVELS.map(([columns, rows]) => (columns * rows) % 2)).toEqual([0, 0, 0]);
});

// Only a backup that was edited could bring this about.
it.each([
  ["esp32-ili9341", "pico-ssd1306", false],
  ["pico-ssd1306", "esp32-ili9341", true],
])("a game from %s that is found on %s resumes only if its tiles fit", async (from, to, fits) => {
  const before = (await play(from, { start: "link" })).do("wait 500, tap menu");
  const saves = { "link.unfinished": before.saved("link.unfinished") };
  const handheld = openGame(await play(to, { saves }), "link");
  expect([handheld.shows("Resume"), handheld.shows("Saves")]).toEqual([fits, !fits]);
  if (!fits) expect(handheld.do("wait 1500, tap ok").shows("Play")).toBe(true);
  startPlaying(handheld);
  const random = seeded(1);
  for (let input = 0; input < 40; input++) randomInput(handheld, random);
  expect(handheld.board.fault).toBeUndefined();
});
