import { CHIPS, SCREENS, type Profile, type Screen } from "../../firmware/boards/profile.ts";
import type { BuildOptions } from "../options.ts";
import { UserError } from "../user-error.ts";

/** In blocks. Pico and Pixl.js have less. */
const LITTLE_RAM = 6000;
/** Pixl.js has less. */
const SCARCE_RAM = 4000;

/** `BUILD` in src/platform/hardware.d.ts. */
export interface BuildSettings {
  profile: Profile;
  screen: Screen;
  saveLogBytes: number;
  shortOfRam: boolean;
  /** Cold functions and long strings stay out of RAM. */
  leftInStorage: boolean;
  games: string[];
  start: string;
  hardwareCheck: boolean;
}

/** A row of src/shell/catalogue.const.ts. */
export type CatalogueEntry = [title: string, folder: string];

export function baseSettings(profile: Profile): BuildSettings {
  const { saveLogBytes, ramBlocks } = CHIPS[profile.chip];
  return {
    profile,
    screen: SCREENS[profile.display],
    saveLogBytes,
    shortOfRam: ramBlocks < LITTLE_RAM,
    leftInStorage: ramBlocks < SCARCE_RAM,
    games: [],
    start: "",
    hardwareCheck: false,
  };
}

export function chooseSettings(
  options: BuildOptions,
  profile: Profile,
  catalogue: CatalogueEntry[],
): BuildSettings {
  const folders = [...new Set(catalogue.map(([, folder]) => folder))];
  const asked =
    options.games
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean) ?? folders;
  const unknown = asked.length ? asked.find((folder) => !folders.includes(folder)) : "";
  if (unknown !== undefined)
    throw new UserError(`--games has no "${unknown}". Give some of ${folders.join(",")}.`);

  const start = options.start?.toLowerCase();
  const first = catalogue.find(([title]) => title.toLowerCase() === start);
  if (start !== undefined && !first) {
    const titles = catalogue.map(([title]) => title.toLowerCase()).join(", ");
    throw new UserError(`--start has no game "${options.start}". Choose one of ${titles}.`);
  }
  if (first && !asked.includes(first[1])) {
    throw new UserError(`--start ${start} needs a game that --games leaves out. Add ${first[1]} to --games.`);
  }
  const games = folders.filter((folder) => asked.includes(folder));
  return { ...baseSettings(profile), games, start: start ?? "", hardwareCheck: !!options.hardwareCheck };
}
