// A deal's seed is a product that passes 2^31, where a board's arithmetic could differ from the desktop's.
import { expect, it, onTestFinished } from "vitest";
import { build } from "../support/handheld.js";
import { expectHealthy } from "./checks.js";
import { Chip } from "./chip.js";
import { pause, QUIET_MS } from "./player.js";
import { Simulated } from "./simulated.js";

it.each([
  ["pico-ssd1306", "numbers", 4711],
  ["pico-ili9341", "link", 99999],
  ["pixljs", "link", 99999],
  ["pixljs", "numbers", 99999],
  ["pixljs", "modern", 99999],
])("%s boots into %s number %i, and deals it as the simulator does", async (board, start, deal) => {
  const built = await build(board, { start, set: [`deal=${deal}`] });
  const chip = new Chip(built);
  onTestFinished(() => chip.powerOff());
  const [onChip, simulated] = [chip.boot(), new Simulated(built)].map((handheld) => {
    pause(handheld.advance(start === "modern" ? 0 : 3000));
    const [, state, , , number] = handheld.rest(QUIET_MS).saved(`${start}.unfinished`);
    // How far a piece has fallen depends on the moment, so Modern is held to its queue.
    return { state: start === "modern" ? state[5] : state, number };
  });
  expect(onChip.number).toBe(deal);
  expect(onChip).toEqual(simulated);
  expectHealthy(chip);
});
