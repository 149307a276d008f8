// Turns the user's options into the settings of one build.
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Program } from "../formats/image.ts";
import { UserError } from "../user-error.ts";
import type { Modules } from "./compile.ts";
import { readGames, type GameEntry } from "./games.ts";
import type { BuildOptions } from "./options.ts";
import { readPresets } from "./presets.ts";
import { baseSettings, type BuildSettings } from "./settings.ts";

export interface Choice {
  settings: BuildSettings;
  /** The source text for each name that is filled in last, so that one linked program serves them all. */
  blanks: { __firstGame: string; __presets: string };
  /** What the program's users need to know of it. */
  facts: Pick<Program, "defaultPicture" | "hasExtras">;
}

function chooseFolders(list: string | undefined, folders: string[]): string[] {
  const asked =
    list
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean) ?? folders;
  const unknown = asked.length ? asked.find((folder) => !folders.includes(folder)) : "";
  if (unknown !== undefined)
    throw new UserError(`--games has no "${unknown}". Give some of ${folders.join(",")}.`);
  return folders.filter((folder) => asked.includes(folder));
}

function findFirst(
  start: string | undefined,
  catalogue: GameEntry[],
  games: string[],
): GameEntry | undefined {
  if (start === undefined) return undefined;
  const first = catalogue.find(({ title }) => title.toLowerCase() === start.toLowerCase());
  if (!first) {
    const titles = catalogue.map(({ title }) => title.toLowerCase()).join(", ");
    throw new UserError(`--start has no game "${start}". Choose one of ${titles}.`);
  }
  if (games.includes(first.folder)) return first;
  throw new UserError(
    `--start ${start.toLowerCase()} needs a game that --games leaves out. Add ${first.folder} to --games.`,
  );
}

function extrasFit(profile: Profile, entries: GameEntry[]): boolean {
  const most = CHIPS[profile.chip].bulkWithExtras?.[screenOf(profile).colours === 2 ? "mono" : "colour"];
  return entries.reduce((sum, { bulk, variant }) => sum + (variant ? 0 : bulk), 0) <= (most ?? Infinity);
}

/** `withExtras` is the same game as a roomier build has it, which tells a setting that is missing from one that is wrong. */
function presetsOf(set: string[], first: GameEntry, withExtras: GameEntry, profile: Profile): number[] {
  readPresets(set, withExtras);
  try {
    return readPresets(set, first);
  } catch {
    const advice = extrasFit(profile, [{ ...first, variant: 0 }])
      ? `Add --games ${first.folder}`
      : "Leave that out, or choose another --board";
    throw new UserError(
      `With these games, ${profile.name} has no room for the extras that ${set.join(" and ")} needs. ${advice}.`,
    );
  }
}

export function choose(modules: Modules, options: BuildOptions, profile: Profile): Choice {
  const { set = [], hardwareCheck = false } = options;
  const full = readGames(modules, baseSettings(profile));
  const games = chooseFolders(options.games, [...new Set(full.map(({ folder }) => folder))]);
  const isChosen = ({ folder }: GameEntry): boolean => games.includes(folder);
  const base = { ...baseSettings(profile), hasExtras: extrasFit(profile, full.filter(isChosen)) };
  const catalogue = base.hasExtras ? full : readGames(modules, base);
  const first = findFirst(options.start, catalogue, games);
  if (set.length && !first)
    throw new UserError(
      "--set changes the game that --start names. Add --start, as in --start modern --set mode=sprint.",
    );
  const presets = first && set.length ? presetsOf(set, first, full[catalogue.indexOf(first)], profile) : [];
  const built = catalogue.filter(isChosen);
  const rows = built.map(({ title, folder, variant, slot, saveVersion }) => ({
    title,
    folder,
    variant,
    slot,
    saveVersion,
  }));
  return {
    settings: {
      ...base,
      games,
      catalogue: rows,
      startsInGame: !!first,
      hasPresets: !!set.length,
      hardwareCheck,
    },
    blanks: {
      __firstGame: String(built.findIndex((entry) => entry === first)),
      __presets: JSON.stringify(presets),
    },
    facts: { defaultPicture: built.find(({ picture }) => picture)?.picture, hasExtras: base.hasExtras },
  };
}
