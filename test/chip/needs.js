import { loadProfile } from "../../toolchain/profiles/load.ts";
import { boardNamed } from "../support/set-ups.js";
import { CHIP_BOARDS } from "./chip.js";
import { compileEmulator } from "./compile.js";
import { Firmware } from "./firmware.js";

/** Throws, and says what to supply, unless these boards can be emulated. */
export function checkNeeds(boards) {
  for (const board of boards) Firmware.of(boardNamed(board).chip ?? loadProfile(board).chip);
  if (boards.length) compileEmulator();
}

/** Vitest calls this before the suite. */
export const setup = () => checkNeeds(CHIP_BOARDS);
