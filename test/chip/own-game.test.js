// The game that `new` writes, and the estimate of its RAM that `build` prints.
import { expect, it } from "vitest";
import { weighOwnGames } from "../../cli/own-games.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { counter, SNAKE, writeGame } from "../own/games.js";
import { build } from "../support/builds.js";
import { showsText } from "../support/read-screen.js";
import { bootCrowdedChip, expectHealthy, expectSameScreen, twinOf } from "./checks.js";
import { playEnding, savesNearEnding } from "./endings.js";
import { click } from "./player.js";
import { hasRolledOver } from "./positions.js";

it.each(["pixljs", "pico-ssd1306", "pico-ili9341"])(
  "plays on %s through a roll-over, within the estimate",
  async (board) => {
    const chip = bootCrowdedChip(await build(board, { games: SNAKE }), {});
    function step(handheld, buttons, ms = 1000) {
      for (const button of buttons.split(" ")) {
        click(handheld, button);
        handheld.advance(ms);
      }
    }
    step(chip, "ok", 9000);
    step(chip, "ok", 900);
    step(chip, "menu", 3000);
    const twin = twinOf(chip);
    step(twin, "ok");
    for (const handheld of [chip, twin]) step(handheld, "ok", 450);
    expectSameScreen(chip, twin, "the resumed game");
    chip.advance(8000);
    expect(showsText(chip.picture(), "Game over!")).toBe(true);
    step(chip, "menu ok up down ok right ok ok");
    expectHealthy(chip);

    const [{ blocksInAll }] = weighOwnGames(chip.build);
    const used = CHIPS[chip.build.profile.chip].ramBlocks - chip.memory().freeBlocks;
    expect(used).toBeLessThan(blocksInAll);
    expect(used).toBeGreaterThan(blocksInAll * 0.7);
  },
);

it("a small game leaves Modern room to roll over and end on Pixl.js", async () => {
  const built = await build("pixljs", { games: `modern,${writeGame("counter", { "index.ts": counter() })}` });
  const chip = bootCrowdedChip(built, savesNearEnding("modern", built));
  playEnding(chip, "modern");
  expect(hasRolledOver(chip.files())).toBe(true);
  expectHealthy(chip);
});
