import { boot } from "espruino-arcade/test";
import { expect, it, vi } from "vitest";
import { LEVEL_COUNT, LEVELS, PARS, SIDE } from "./levels.const.ts";

// The first build takes a while.
vi.setConfig({ testTimeout: 120_000 });

const STEPS = Object.entries({ left: -1, right: 1, up: -SIDE, down: SIDE });

/** The fewest presses that solve a level, by trying every way in turn. */
function solve(level) {
  const plan = [...LEVELS.substr(level * SIDE * SIDE, SIDE * SIDE)];
  const isWall = (cell) => plan[cell] === "#";
  const isStuck = (cell) =>
    plan[cell] !== "." &&
    (isWall(cell - 1) || isWall(cell + 1)) &&
    (isWall(cell - SIDE) || isWall(cell + SIDE));
  const states = [[plan.indexOf("@"), plan.flatMap((mark, cell) => (mark === "$" ? cell : [])), ""]];
  const seen = new Set();
  for (const [keeper, boxes, way] of states) {
    if (boxes.every((cell) => plan[cell] === ".")) return way.trim().split(" ");
    for (const [button, step] of STEPS) {
      const [next, beyond] = [keeper + step, keeper + 2 * step];
      if (
        isWall(next) ||
        (boxes.includes(next) && (isWall(beyond) || isStuck(beyond) || boxes.includes(beyond)))
      )
        continue;
      const moved = boxes.map((cell) => (cell === next ? beyond : cell)).sort((one, other) => one - other);
      const key = moved.reduce((sum, cell) => sum * SIDE * SIDE + cell, next);
      if (!seen.has(key)) states.push([next, moved, `${way} ${button}`]);
      seen.add(key);
    }
  }
  return [];
}

it("has twenty levels, each of which is solved in its par and leads to the next", async () => {
  const game = await boot(import.meta.dirname, { board: "esp32-ssd1306" });
  expect(LEVEL_COUNT).toBe(20);
  for (let level = 0; level < LEVEL_COUNT; level++) {
    const way = solve(level);
    expect(way).toHaveLength(PARS[level]);
    for (const button of way) game.tap(button);
    expect(game.wait(3000).shows(`${way.length} moves`)).toBe(true);
    if (level < LEVEL_COUNT - 1) game.choose("Next level");
  }
  expect(game.shows("Next level")).toBe(false);
});

it("takes a push back", async () => {
  const game = await boot(import.meta.dirname, { board: "esp32-ssd1306" });
  const before = game.tap("right").wait(100).picture();
  expect(game.tap("right").wait(100).picture()).not.toEqual(before);
  expect(game.tap("ok").picture()).toEqual(before);
});

it("keeps a level locked until the one before it is solved, also through a power cut", async () => {
  const game = await boot(import.meta.dirname, { board: "esp32-ssd1306", set: ["level=2"] });
  const [firstKeeper] = game.save();
  expect(firstKeeper).toBe(LEVELS.indexOf("@"));
  for (const button of solve(0)) game.tap(button);
  const [secondKeeper] = game.reboot().save();
  expect(secondKeeper).toBe(LEVELS.indexOf("@", SIDE * SIDE) - SIDE * SIDE);
});
