// Minifying takes seconds, so a quick run does it about once for each board, and plays other builds as drafts.
import { CHIPS } from "../../firmware/boards/chips.ts";
import { DISPLAYS } from "../../firmware/boards/displays.ts";
import { cached, digest } from "../../toolchain/compiler/cache.ts";
import { withDraft } from "../../toolchain/compiler/edit-builder.ts";
import { buildFirmware, completeBuild } from "../../toolchain/compiler/index.ts";
import { readInputs } from "../../toolchain/compiler/inputs.ts";
import { loadProfile } from "../../toolchain/compiler/load-profile.ts";
import { programOptions } from "../../toolchain/compiler/options.ts";
import { STOCK_PROFILES } from "../../toolchain/compiler/stock-profiles.ts";
import { DATA_FILE } from "../../toolchain/formats/image.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { IS_QUICK } from "./depth.js";
import { boardNamed } from "./set-ups.js";

/** Most tests start in a game, and one minified program serves whichever game that is. */
export const IN_A_GAME = { start: "classic" };

/** These are minified with their Start menu too, for the tests of Pixl.js's stack and of the watch's app. */
const ALWAYS_MINIFIED = ["pixljs", "banglejs2"];

/** These differ from another board only in their pins and their panel. */
const NEVER_MINIFIED = ["cyd-st7789", "esp32c3-ssd1306", "esp32s3-st7789"];

const ROOM_FOR_ANY_DRAFT = 500_000;

const isMinified = (board, { start, set, games, hardwareCheck }) =>
  !IS_QUICK ||
  (!board.chip &&
    !NEVER_MINIFIED.includes(board) &&
    !games &&
    !set &&
    !hardwareCheck &&
    (!!start || ALWAYS_MINIFIED.includes(board)));

async function draftProgram(options, profile) {
  const job = { kind: "draft", root: PACKAGE_ROOT, options: programOptions(options), profile };
  return cached(digest(readInputs(PACKAGE_ROOT, options).sourceKey, JSON.stringify(job)), async () =>
    (await import("../../toolchain/compiler/edit-jobs.ts")).doJob(job),
  );
}

/** The picture and the free Storage are those that a minified program with the same games would leave. */
async function draft(options, profile) {
  const program = await draftProgram(options, profile);
  if (CHIPS[profile.chip].storageBytes > ROOM_FOR_ANY_DRAFT) return completeBuild(program, options, profile);
  const stock = STOCK_PROFILES.find(
    ({ chip, display }) =>
      chip === profile.chip && DISPLAYS[display].driver === DISPLAYS[profile.display].driver,
  );
  const minified = (await build(stock.name, IN_A_GAME)).program;
  const files = Object.entries(minified.files).filter(
    ([name]) => name === DATA_FILE || name in program.files,
  );
  const standIn = await completeBuild(
    {
      ...minified,
      defaultPicture: program.defaultPicture,
      hasExtras: program.hasExtras,
      ownGames: program.ownGames,
      files: Object.fromEntries(files),
    },
    options,
    profile,
  );
  return withDraft(standIn, program);
}

const builds = new Map();

/** Takes a whole profile, or the name of a stock one or of one in set-ups.js. */
export function build(nameOrProfile, options = {}) {
  const board = boardNamed(nameOrProfile);
  const key = JSON.stringify([board, options]);
  const make = isMinified(board, options) ? buildFirmware : draft;
  if (!builds.has(key)) builds.set(key, make(options, board.chip ? board : loadProfile(board)));
  return builds.get(key);
}

/** A stock board's minified build of every game, for a test of its size or its text. */
export const minifiedBuild = (board) => build(board, isMinified(board, {}) ? {} : IN_A_GAME);
