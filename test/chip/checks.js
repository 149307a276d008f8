// What every test on a chip holds it to.
import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { LOG_FILE } from "../../toolchain/formats/saves/stored.ts";
import { encodePng } from "../../cli/png.ts";
import { build } from "../support/handheld.js";
import { gamesWith } from "../support/tour.js";
import { Chip } from "./chip.js";
import { fullLog } from "./positions.js";
import { Simulated } from "./simulated.js";

const PIXL_BUDGET = { freeBlocks: 400, stackBytes: 1536 };

/** The board's build that has this game. */
export const buildWith = (board, game) => build(board, gamesWith(board, game));

export function bootChip(built, options) {
  const chip = new Chip(built, options);
  onTestFinished(() => chip.powerOff());
  return chip.boot();
}

/** Its next save must roll the log over. */
export const bootCrowdedChip = (built, saves) => bootChip(built, { files: fullLog(saves, built) });

/** The simulator, booted from the saves that the chip has now. */
export const twinOf = (chip) =>
  new Simulated(chip.build, { files: new Map([[LOG_FILE, chip.files().get(LOG_FILE)]]) });

export const samePicture = (one, other) => Buffer.compare(one.rgb, other.rgb) === 0;

/** The chip's picture must be one of the simulator's. If not, they are kept for a look. */
export function expectAmong(picture, simulated, what) {
  if (simulated.some((other) => samePicture(picture, other))) return;
  const folder = join(tmpdir(), "arcade-chip-screens");
  const name = `${expect.getState().currentTestName} ${what}`.replace(/\W+/g, "-");
  mkdirSync(folder, { recursive: true });
  onTestFinished(async () => {
    writeFileSync(join(folder, `${name}-chip.png`), await encodePng(picture));
    writeFileSync(join(folder, `${name}-simulator.png`), await encodePng(simulated[0]));
  });
  expect.soft(false, `${what} is not the simulator's: see ${join(folder, name)}-*.png`).toBe(true);
}

export const expectSameScreen = (chip, twin, what) => expectAmong(chip.picture(), [twin.picture()], what);

/** LOW_MEMORY only says that Espruino had to collect its garbage. Every other flag means that something was lost. */
export function expectHealthy(chip) {
  const { flags, freeBlocks, stackBytes } = chip.memory();
  expect.soft(chip.exceptions).toEqual([]);
  expect.soft(flags.filter((flag) => flag !== "LOW_MEMORY")).toEqual([]);
  if (chip.build.profile.chip !== "PIXLJS") return;
  expect.soft(freeBlocks, "free blocks").toBeGreaterThanOrEqual(PIXL_BUDGET.freeBlocks);
  expect.soft(stackBytes, "untouched stack").toBeGreaterThanOrEqual(PIXL_BUDGET.stackBytes);
}
