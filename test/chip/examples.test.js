import { describe, expect, it } from "vitest";
import { BOXES, BRICKS } from "../own/games.js";
import { build } from "../support/builds.js";
import { bootCrowdedChip, expectHealthy, expectSameScreen, twinOf } from "./checks.js";
import { CHIP_BOARDS } from "./chip.js";
import { choose, click, open, QUIET_MS, tap, waitForText } from "./player.js";
import { hasRolledOver } from "./positions.js";

describe.each(CHIP_BOARDS)("on %s", (board) => {
  it("Bricks breaks a brick, and resumes as the simulator does", async () => {
    const chip = bootCrowdedChip(await build(board, { games: BRICKS }), {});
    choose(chip, "Bricks");
    chip.advance(2000);
    click(chip, "up");
    chip.advance(1800);
    click(chip, "menu");
    waitForText(chip, "Resume");
    expect(chip.saved("bricks.unfinished")[1][3]).toBeGreaterThan(0);
    expect(hasRolledOver(chip.files())).toBe(true);

    const twin = twinOf(chip);
    open(twin, "bricks");
    for (const handheld of [chip, twin]) {
      choose(handheld, "Resume");
      handheld.rest(200);
    }
    expectSameScreen(chip, twin, "the resumed game");
    expectHealthy(chip);
  });

  it("Boxes is solved, and unlocks a level that looks as it does in the simulator", async () => {
    const chip = bootCrowdedChip(await build(board, { games: BOXES }), {});
    const twin = twinOf(chip);
    for (const handheld of [chip, twin]) {
      open(handheld, "boxes");
      choose(handheld, "Play");
      handheld.rest(QUIET_MS);
      tap(handheld, "right right right right", QUIET_MS);
      handheld.advance(3000);
      choose(handheld, "Next level");
      handheld.rest(QUIET_MS);
      tap(handheld, "up left left down ok", QUIET_MS);
    }
    expectSameScreen(chip, twin, "the second level");
    expect(chip.saved("boxes.progress")).toBe(1);
    expectHealthy(chip);
  });
});
