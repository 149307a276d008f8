import { expect, it } from "vitest";
import { sweep } from "../support/depth.js";
import { GAMES } from "../support/random-input.js";
import { stress } from "../support/stress.js";

// npm run test:stress plays every game on every board, far longer.
const BOARDS = ["pixljs", "cyd", "banglejs2", "esp32-ili9341", "pico-ssd1306", "pixljs"];

it("random input with power cuts throws nothing and loses no checkpoint", async () => {
  let tornWrites = 0;
  for (const [index, game] of GAMES.entries())
    tornWrites += await stress(BOARDS[index], game, sweep(600, 1500), sweep(40, 100));
  expect(tornWrites).toBeGreaterThan(sweep(2, 5));
});
