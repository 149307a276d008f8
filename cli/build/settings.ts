import { CHIPS, SCREENS, type Profile, type Screen } from "../../firmware/boards/profile.ts";
import type { BuildOptions } from "../options.ts";
import { UserError } from "../user-error.ts";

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
  const { saveLogBytes } = CHIPS[profile.chip];
  return {
    profile,
    screen: SCREENS[profile.display],
    saveLogBytes,
    shortOfRam: profile.chip === "PICO_R1_3" || profile.chip === "PIXLJS",
    leftInStorage: profile.chip === "PIXLJS",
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
