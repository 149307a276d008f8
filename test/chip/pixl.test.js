// Pixl.js has the least RAM and stack, and a console that would draw on its screen.
import { describe, expect, it } from "vitest";
import { build } from "../support/builds.js";
import { GAMES, randomInput } from "../support/random-input.js";
import { seeded } from "../support/seeded.js";
import {
  bootChip,
  bootCrowdedChip,
  buildWith,
  expectAmong,
  expectHealthy,
  expectSameScreen,
  samePicture,
  twinOf,
} from "./checks.js";
import { playEnding, resumeToTick, savesNearEnding } from "./endings.js";
import { click, open, QUIET_MS, resume, tap } from "./player.js";
import { everyGameSaved, FOUR_ROWS, hasRolledOver } from "./positions.js";

const BOARD = "pixljs";
const RANDOM_INPUTS = 40;
/** A puzzle saves itself after 10 s without input. */
const THINKING_MS = 11_000;

/** With Menu held, Left and Right are X and Y: hold, undo and hint. */
function tapShifted(chip, button) {
  chip.setButton("menu", true).advance(60).rest(5);
  tap(chip, button, 60);
  chip.setButton("menu", false).rest(30);
}

describe("within its RAM and stack, and with every game saved", () => {
  it.each(GAMES)("%s takes hints, a rest and random input at its largest", async (game) => {
    const built = await buildWith(BOARD, game);
    const chip = bootCrowdedChip(built, everyGameSaved(built));
    open(chip, game);
    resumeToTick(chip);
    if (game !== "classic" && game !== "silver")
      for (const button of ["left", "right"]) tapShifted(chip, button);
    tap(chip, "up ok");
    chip.advance(THINKING_MS);
    const random = seeded(GAMES.indexOf(game) + 1);
    for (let input = 0; input < RANDOM_INPUTS; input++) randomInput(chip, random);
    tap(chip, "menu", 100);
    expect(hasRolledOver(chip.files()), "the log has rolled over").toBe(true);
    expectHealthy(chip);
  });

  it.each(GAMES)("%s rolls the log over as it ends", async (game) => {
    const built = await buildWith(BOARD, game);
    const chip = bootCrowdedChip(built, savesNearEnding(game, built));
    playEnding(chip, game);
    expect(chip.erases, "pages erased").toBeGreaterThan(0);
    expectHealthy(chip);
  });

  it.each(GAMES)("--start %s boots into a new game, and into the unfinished one", async (start) => {
    const built = await build(BOARD, { start });
    // Silver is never still for long.
    const fresh = bootChip(built, { bootQuietMs: 120 });
    tap(fresh.advance(2000), "menu", QUIET_MS);
    for (const chip of [fresh, bootCrowdedChip(built, everyGameSaved(built))]) {
      expect(chip.shows("Resume")).toBe(true);
      expectHealthy(chip);
    }
  });

  it("modern clears four rows", async () => {
    const built = await build(BOARD);
    const chip = bootChip(built, { saves: { ...everyGameSaved(built), ...FOUR_ROWS } });
    open(chip, "modern");
    resume(chip);
    tap(chip, "ok", QUIET_MS);
    expect(chip.shows("Tetris")).toBe(true);
    expectHealthy(chip);
  });
});

describe("the console stays off the screen", () => {
  it("at boot", async () => {
    const chip = bootChip(await build(BOARD));
    expectSameScreen(chip, twinOf(chip), "the Start menu");
  });

  it("while a page is erased", async () => {
    const built = await build(BOARD);
    const chip = bootCrowdedChip(built, everyGameSaved(built));
    const twin = twinOf(chip);
    const [duringErases, simulated] = [[], []];
    for (const handheld of [chip, twin]) {
      open(handheld, "modern");
      tap(handheld, "up up up up ok down");
    }
    chip.onFlash = ({ size }) => size && duringErases.push(chip.picture());
    twin.board.storage.onChange = () => simulated.push(twin.picture());
    // A change of mode is saved.
    for (const handheld of [chip, twin]) {
      click(handheld, "ok");
      handheld.rest(QUIET_MS);
    }
    expect(duringErases).not.toEqual([]);
    const stray = duringErases.find((picture) => !simulated.some((other) => samePicture(picture, other)));
    expectAmong(stray ?? duringErases[0], simulated, "the screen during an erase");
    expectSameScreen(chip, twin, "the screen afterwards");
  });
});
