import { expect, it, vi } from "vitest";
import "../../support/device.js";
import { play } from "../../support/handheld.js";
import { randomInput } from "../../support/random-input.js";
import { seeded } from "../../support/seeded.js";
import { openGame, startPlaying } from "../../support/tour.js";

const FIRST_SLOTS = { "240x135": 52, "135x240": 55, "128x128": 58 };

async function levelsFor(size) {
  const [width, height] = size.split("x").map(Number);
  Object.assign(globalThis.BUILD.device, { width, height });
  vi.resetModules();
  return import("../../../src/games/link/play/levels.const.ts");
}

it.each(Object.entries(FIRST_SLOTS))("%s has save slots of its own", async (size, slot) => {
  expect((await levelsFor(size)).FIRST_SLOT).toBe(slot);
});

it.each(["160x80", "220x176", "96x96"])(
  "%s, which no table lists, gets the shared slots and tiles in pairs",
  async (size) => {
    const { FIRST_SLOT, LEVELS } = await levelsFor(size);
    expect(FIRST_SLOT).toBe(61);
    expect(LEVELS.map(([columns, rows]) => (columns * rows) % 2)).toEqual([0, 0, 0]);
  },
);

// This is what grids that share their slots can meet.
it.each([
  ["240x135", "128x128", false],
  ["135x240", "240x135", false],
  ["128x128", "240x135", true],
])("a game from %s that is found on %s resumes only if its tiles fit", async (from, to, fits) => {
  const before = startPlaying(openGame(await play(from), "link")).do("wait 500, tap menu, wait 500");
  const saves = { [FIRST_SLOTS[to] + 2]: before.saved(FIRST_SLOTS[from] + 2) };
  const handheld = openGame(await play(to, { saves }), "link");
  expect([handheld.shows("Resume"), handheld.shows("Saves")]).toEqual([fits, !fits]);
  if (!fits) expect(handheld.do("wait 1500, tap ok").shows("Play")).toBe(true);
  startPlaying(handheld);
  const random = seeded(1);
  for (let input = 0; input < 40; input++) randomInput(handheld, random);
  expect(handheld.board.fault).toBeUndefined();
});
