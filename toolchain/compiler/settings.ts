import { CHIPS, SCREENS, type Profile, type Screen } from "../../firmware/boards/profile.ts";
import type { BuildOptions } from "./options.ts";
import { UserError } from "../user-error.ts";
import { MARKS } from "./marks.ts";

/** `BUILD` in src/platform/hardware.d.ts. */
export interface BuildSettings {
  profile: Profile;
  screen: Screen;
  saveLogBytes: number;
  storageBytes: number;
  /** Whether long strings stay in Storage. A Bangle.js has RAM to spare, and reads its Storage slowly. */
  leftInStorage: boolean;
  /** See cold-functions.ts. */
  loadsColdFunctions: boolean;
  games: string[];
  startsInGame: boolean;
  hardwareCheck: boolean;
  mark: typeof MARKS;
}

/** A row of src/shell/catalogue.const.ts. */
export interface CatalogueEntry {
  title: string;
  folder: string;
}

export function baseSettings(profile: Profile): BuildSettings {
  const { saveLogBytes, storageBytes } = CHIPS[profile.chip];
  const isWatch = profile.display === "banglejs2";
  return {
    profile,
    screen: SCREENS[profile.display],
    saveLogBytes,
    storageBytes,
    leftInStorage: !isWatch,
    loadsColdFunctions: !isWatch && profile.chip === "ESP32",
    games: [],
    startsInGame: false,
    hardwareCheck: false,
    mark: MARKS,
  };
}

export function chooseSettings(
  options: BuildOptions,
  profile: Profile,
  catalogue: CatalogueEntry[],
): { settings: BuildSettings; firstGame: number } {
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
  const hardwareCheck = !!options.hardwareCheck;
  return {
    settings: { ...baseSettings(profile), games, startsInGame: !!first, hardwareCheck },
    firstGame: catalogue.filter(({ folder }) => games.includes(folder)).findIndex((entry) => entry === first),
  };
}
