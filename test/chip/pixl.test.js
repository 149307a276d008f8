// Pixl.js has the least RAM and stack, and a console that would draw on its screen.
import { describe, expect, it } from "vitest";
import { loadProfile } from "../../toolchain/compiler/read/load-profile.ts";
import { GAMES, randomInput } from "../support/random-input.js";
import { seeded } from "../support/seeded.js";
import {
  bootChip,
  bootCrowdedChip,
  expectAmong,
  expectHealthy,
  expectSameScreen,
  samePicture,
  twinOf,
} from "./checks.js";
import { playEnding, resumeToTick, savesNearEnding } from "./endings.js";
import { click, open, QUIET_MS, resume, tap } from "./player.js";
import { everyGameSaved, FOUR_ROWS, logHasRoom } from "./positions.js";

const BOARD = "pixljs";
const PROFILE = loadProfile(BOARD);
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
    const chip = await bootCrowdedChip(BOARD, everyGameSaved(PROFILE));
    open(chip, game);
    resumeToTick(chip);
    if (game !== "classic" && game !== "silver")
      for (const button of ["left", "right"]) tapShifted(chip, button);
    tap(chip, "up ok");
    chip.advance(THINKING_MS);
    const random = seeded(GAMES.indexOf(game) + 1);
    for (let input = 0; input < RANDOM_INPUTS; input++) randomInput(chip, random);
    tap(chip, "menu", 100);
    expect(logHasRoom(chip.files()), "the log has rolled over").toBe(true);
    expectHealthy(chip);
  });

  it.each(GAMES)("%s rolls the log over as it ends", async (game) => {
    const chip = await bootCrowdedChip(BOARD, savesNearEnding(game, PROFILE));
    playEnding(chip, game);
    expect(chip.erases, "pages erased").toBeGreaterThan(0);
    expectHealthy(chip);
  });

  it("modern clears four rows", async () => {
    const chip = await bootChip(BOARD, { saves: { ...everyGameSaved(PROFILE), ...FOUR_ROWS } });
    open(chip, "modern");
    resume(chip);
    tap(chip, "ok", QUIET_MS);
    expect(chip.shows("Tetris")).toBe(true);
    expectHealthy(chip);
  });
});

describe("the console stays off the screen", () => {
  it("at boot", async () => {
    const chip = await bootChip(BOARD);
    expectSameScreen(chip, twinOf(chip), "the Start menu");
  });

  it("while Storage is compacted", async () => {
    const chip = await bootCrowdedChip(BOARD, everyGameSaved(PROFILE));
    const twin = twinOf(chip);
    const [duringErases, simulated] = [[], []];
    for (const handheld of [chip, twin]) {
      open(handheld, "modern");
      tap(handheld, "down ok down");
    }
    chip.onErase = () => duringErases.push(chip.picture());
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
