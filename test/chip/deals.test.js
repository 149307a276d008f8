// A deal's seed is a product that passes 2^31, where a board's arithmetic could differ from the desktop's.
import { expect, it, onTestFinished } from "vitest";
import { build } from "../support/handheld.js";
import { expectHealthy } from "./checks.js";
import { Chip } from "./chip.js";
import { pause, QUIET_MS } from "./player.js";
import { unfinishedSlot } from "./positions.js";
import { Simulated } from "./simulated.js";

it.each([
  ["pico-ssd1306", undefined, "numbers", 4711],
  ["pico-ili9341", "tetris,link", "link", 99999],
  ["pixljs", "link", "link", 99999],
  ["pixljs", "slide", "numbers", 99999],
])("%s with the games %s deals %s number %i as the simulator does", async (board, games, start, deal) => {
  const built = await build(board, { games, start, set: [`deal=${deal}`] });
  const chip = new Chip(built);
  onTestFinished(() => chip.powerOff());
  const [onChip, simulated] = [chip.boot(), new Simulated(built)].map((handheld) => {
    pause(handheld.advance(3000));
    const [, state, , , number] = handheld.rest(QUIET_MS).saved(unfinishedSlot(start, built.profile));
    return { state, number };
  });
  expect(onChip.number).toBe(deal);
  expect(onChip).toEqual(simulated);
  expectHealthy(chip);
});
