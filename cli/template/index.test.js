import { boot } from "espruino-arcade/test";
import { expect, it, vi } from "vitest";

// The first build takes a while.
vi.setConfig({ testTimeout: 120_000 });

it("ends when the snake meets the wall", async () => {
  const game = await boot(import.meta.dirname);
  expect(game.shows("Score 0")).toBe(true);
  expect(game.wait(5000).shows("Game over!")).toBe(true);
});

it("turns at a press", async () => {
  const game = await boot(import.meta.dirname);
  const [columns, [headBefore]] = game.save();
  const [, [head]] = game.tap("up").wait(150).save();
  expect(head).toBe(headBefore - columns);
});

it("goes on after a power cut from where it was paused", async () => {
  const game = await boot(import.meta.dirname);
  const before = game.wait(500).picture();
  game.tap("menu").reboot().tap("ok");
  expect(game.picture()).toEqual(before);
});
