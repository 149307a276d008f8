// From an ending, by way of the keypad, to the table of records.
import { expect, it } from "vitest";
import { bootCrowdedChip, buildWith, expectHealthy } from "./checks.js";
import { ENDINGS, savesNearEnding } from "./endings.js";
import { open, tap } from "./player.js";

it.each([
  ["pixljs", "modern"],
  ["pixljs", "numbers"],
  ["pixljs", "link"],
  ["pico-ili9341", "modern"],
  ["pico-ili9341", "link"],
])("%s signs a record of %s through a roll-over", async (board, game) => {
  const built = await buildWith(board, game);
  const chip = bootCrowdedChip(built, savesNearEnding(game, built));
  function step(buttons, ms = 1500) {
    for (const button of buttons.split(" ")) {
      tap(chip, button, 20);
      chip.advance(400);
    }
    chip.advance(ms);
  }
  open(chip, game);
  step("ok");
  step(ENDINGS[game].last, 9000);
  // A solved picture stays in view until a press.
  if (!chip.shows("Sign")) step("ok");
  step("ok");
  step("right ok ok ok ok");
  step("up up up ok");
  expect(chip.shows("1 BBB")).toBe(true);
  expectHealthy(chip);
});
