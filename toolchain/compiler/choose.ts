// Turns the user's options into the settings of one build.
import { basename } from "node:path";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenKindOf } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Program } from "../formats/image.ts";
import { PANEL_MARKS, panelBlanks } from "../formats/panel-blanks.ts";
import { UserError } from "../user-error.ts";
import type { Modules } from "./compile.ts";
import type { GameList } from "./game-list.ts";
import { readGames, type GameEntry } from "./games.ts";
import type { BuildOptions } from "./options.ts";
import { readPresets } from "./presets.ts";
import { baseSettings, type BuildSettings } from "./settings.ts";

export interface Choice {
  settings: BuildSettings;
  /** The source text for each name that is filled in last, so that one linked program serves them all. */
  blanks: Record<string, string>;
  /** What the program's users need to know of it. */
  facts: Pick<Program, "defaultPicture" | "hasExtras" | "ownGames">;
}

/** An own game goes by its id too, and comes before a built-in game of the same name. */
function findFirst(
  start: string | undefined,
  catalogue: GameEntry[],
  { games, ownIds }: BuildSettings,
): GameEntry | undefined {
  if (start === undefined) return undefined;
  const nameOf = ({ folder, title }: GameEntry): string =>
    ownIds.includes(folder) ? folder : title.toLowerCase();
  const wanted = basename(start).toLowerCase();
  const first =
    catalogue.findLast((entry) => nameOf(entry) === wanted) ??
    catalogue.find(({ title }) => title.toLowerCase() === wanted);
  if (!first) {
    const names = catalogue.map(nameOf).join(", ");
    throw new UserError(
      `--start has no game "${start}". Choose one of ${names}. A game of your own also needs its folder in --games.`,
    );
  }
  if (games.includes(first.folder)) return first;
  throw new UserError(
    `--start ${wanted} needs a game that --games leaves out. Add ${first.folder} to --games.`,
  );
}

function extrasFit(profile: Profile, entries: GameEntry[]): boolean {
  const most = CHIPS[profile.chip].bulkWithExtras?.[screenKindOf(profile)];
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

export function choose(
  modules: Modules,
  options: BuildOptions,
  profile: Profile,
  { builtIn, own }: GameList,
): Choice {
  const { set = [], hardwareCheck = false } = options;
  const ownIds = own.map(({ id }) => id);
  const full = readGames(modules, { ...baseSettings(profile), ownIds });
  const isChosen = ({ folder }: GameEntry): boolean => !builtIn || [...builtIn, ...ownIds].includes(folder);
  const games = [...new Set(full.filter(isChosen).map(({ folder }) => folder))];
  const base = {
    ...baseSettings(profile),
    games,
    ownIds,
    hasExtras: extrasFit(profile, full.filter(isChosen)),
  };
  const catalogue = base.hasExtras ? full : readGames(modules, base);
  const first = findFirst(options.start, catalogue, base);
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
      catalogue: rows,
      startsInGame: !!first,
      hasPresets: !!set.length,
      hardwareCheck,
    },
    blanks: {
      __firstGame: String(built.findIndex((entry) => entry === first)),
      __presets: JSON.stringify(presets),
      ...(options.marksPanel ? PANEL_MARKS : panelBlanks(profile)),
    },
    facts: {
      defaultPicture: built.find(({ picture }) => picture)?.picture,
      hasExtras: base.hasExtras,
      ownGames: own,
    },
  };
}
