import { CHIPS } from "../../firmware/boards/chips.ts";
import { DISPLAYS, screenOf } from "../../firmware/boards/displays.ts";
import { buttonsOf, hasChords, type Profile } from "../../firmware/boards/profile.ts";
import type { BuildFacts, Device } from "../../src/platform/build.ts";
import type { BuildOptions } from "./options.ts";
import { UserError } from "../user-error.ts";
import type { GameEntry } from "./games.ts";
import { MARKS } from "./marks.ts";

/** All that decides the linked program. The `*.const.ts` modules see it as `BUILD`, and the profile as `BOARD`. */
export interface BuildSettings extends BuildFacts {
  profile: Profile;
  /** Whether long strings stay in Storage. */
  leftInStorage: boolean;
  /** See cold-functions.ts. */
  loadsColdFunctions: boolean;
  /** The folders of the catalogue's games. */
  games: string[];
}

export interface Choice {
  settings: BuildSettings;
  /** The row of the catalogue that `--start` names, or -1. */
  firstGame: number;
  /** From the package root. Undefined if no game of this build shows a picture. */
  defaultPicture?: string;
}

function describeDevice(profile: Profile): Device {
  const { storageBytes, saveLogBytes, isWatch = false, pins } = CHIPS[profile.chip];
  const { driver, isReflective = false } = DISPLAYS[profile.display];
  return {
    ...screenOf(profile),
    isReflective,
    hasFrame: driver !== "spi",
    hasTouch: !!profile.touch,
    needsCalibration: profile.touch === "xpt2046",
    buttons: buttonsOf(profile),
    hasChords: hasChords(profile),
    hasCornerButtons: hasChords(profile) && !!pins.buttons,
    hasSound: !!profile.pins.piezo,
    isWatch,
    storageBytes,
    saveLogBytes,
  };
}

export function baseSettings(profile: Profile): BuildSettings {
  const device = describeDevice(profile);
  return {
    profile,
    device,
    leftInStorage: !profile.runsFromRam,
    loadsColdFunctions: !profile.runsFromRam && !!CHIPS[profile.chip].loadsColdFunctions,
    games: [],
    catalogue: [],
    startsInGame: false,
    hardwareCheck: false,
    mark: MARKS,
  };
}

export function chooseSettings(options: BuildOptions, profile: Profile, catalogue: GameEntry[]): Choice {
  const folders = [...new Set(catalogue.map(({ folder }) => folder))];
  const asked =
    options.games
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean) ?? folders;
  const unknown = asked.length ? asked.find((folder) => !folders.includes(folder)) : "";
  if (unknown !== undefined)
    throw new UserError(`--games has no "${unknown}". Give some of ${folders.join(",")}.`);

  const start = options.start?.toLowerCase();
  const first = catalogue.find(({ title }) => title.toLowerCase() === start);
  if (start !== undefined && !first) {
    const titles = catalogue.map(({ title }) => title.toLowerCase()).join(", ");
    throw new UserError(`--start has no game "${options.start}". Choose one of ${titles}.`);
  }
  if (first && !asked.includes(first.folder)) {
    throw new UserError(
      `--start ${start} needs a game that --games leaves out. Add ${first.folder} to --games.`,
    );
  }
  const games = folders.filter((folder) => asked.includes(folder));
  const built = catalogue.filter(({ folder }) => games.includes(folder));
  const hardwareCheck = !!options.hardwareCheck;
  return {
    settings: { ...baseSettings(profile), games, catalogue: built, startsInGame: !!first, hardwareCheck },
    firstGame: built.findIndex((entry) => entry === first),
    defaultPicture: built.find(({ picture }) => picture)?.picture,
  };
}
