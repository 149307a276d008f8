// The builds that have the extras on a board with little room, from an ending to the table of records.
import { expect, it } from "vitest";
import { loadProfile } from "../../toolchain/compiler/read/load-profile.ts";
import { showsText } from "../support/read-screen.js";
import { bootCrowdedChip, expectHealthy } from "./checks.js";
import { ENDINGS, savesNearEnding } from "./endings.js";
import { tap } from "./player.js";

it.each([
  ["pixljs", "slide", "numbers", 0],
  ["pixljs", "link", "link", 0],
  ["pico-ili9341", "tetris,slide", "modern", 2],
  ["pico-ili9341", "tetris,link", "link", 3],
])("%s with %s signs a record of %s through a roll-over", async (board, games, game, row) => {
  const chip = await bootCrowdedChip(board, savesNearEnding(game, loadProfile(board)), games);
  function step(buttons, ms = 1500) {
    for (const button of buttons.split(" ")) {
      tap(chip, button, 20);
      chip.advance(400);
    }
    chip.advance(ms);
  }
  step("down ".repeat(row) + "ok");
  step("ok");
  step(ENDINGS[game].last, 9000);
  step("up ok");
  step("right ok ok ok ok");
  step("menu");
  step("up down down ok");
  expect(showsText(chip.picture(), "1 BBB")).toBe(true);
  expectHealthy(chip);
});
