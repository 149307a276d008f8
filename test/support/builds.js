import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/compiler/read/load-profile.ts";
import { boardNamed } from "./set-ups.js";

const builds = new Map();

/** The bytes that would be flashed. Takes a whole profile, or the name of a stock one or of one in set-ups.js. */
export function build(nameOrProfile, options = {}) {
  const board = boardNamed(nameOrProfile);
  const key = JSON.stringify([board, options]);
  if (!builds.has(key)) builds.set(key, buildFirmware(options, board.chip ? board : loadProfile(board)));
  return builds.get(key);
}
