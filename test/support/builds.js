import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { boardNamed } from "./set-ups.js";

const builds = new Map();

/** The bytes that would be flashed. Takes a whole profile, or the name of a stock one or of one in set-ups.js. */
export function build(nameOrProfile, options = {}) {
  const board = boardNamed(nameOrProfile);
  const key = JSON.stringify([board, options]);
  if (!builds.has(key)) builds.set(key, buildFirmware(options, board.chip ? board : loadProfile(board)));
  return builds.get(key);
}

/** Fills the cache for the commands that a test starts. A new process compiles several times as slowly as this one. */
export async function compileFirst(...boards) {
  for (const board of boards) await build(board);
}
