// Decides which games a build holds, and which of them it boots into.
import { basename } from "node:path";
import { CHIPS } from "../../../firmware/boards/chips.ts";
import type { Profile } from "../../../firmware/boards/profile.ts";
import { totalSize, type BuiltFile } from "../../formats/image.ts";
import { encodeSetup, panelOf, type Setup } from "../../formats/setup.ts";
import { UserError } from "../../user-error.ts";
import type { BuildOptions } from "../options.ts";
import { nameOf, type GameSource } from "../read/game-list.ts";
import type { Cartridge, Made, Workshop } from "../workshop.ts";
import { programRoom } from "./room.ts";

export interface Contents {
  shell: Made;
  cartridges: Cartridge[];
  /** The ids of those that did not fit. */
  leftOut: string[];
  setup: Setup;
}

/** The shell, and each library and cartridge once. */
export const partsOf = ({ shell, cartridges }: Pick<Contents, "shell" | "cartridges">): Made[] => [
  ...new Map(
    [shell, ...cartridges.flatMap(({ parts }) => parts)].map((part) => [part.unit.file, part]),
  ).values(),
];

export const programOf = (contents: Omit<Contents, "leftOut">): BuiltFile[] => [
  ...partsOf(contents).flatMap(({ files }) =>
    Object.entries(files).map(([name, text]) => ({ name, data: Buffer.from(text, "latin1") })),
  ),
  encodeSetup(contents.setup),
];

/** An own game comes before one of ours of the same name. */
function findFirst(start: string, cartridges: Cartridge[], ours: GameSource[]): Cartridge {
  const wanted = basename(start).toLowerCase();
  const first =
    cartridges.findLast(({ source }) => nameOf(source.id) === wanted) ??
    cartridges.find(({ title }) => title.toLowerCase() === wanted);
  if (first) return first;
  if (ours.some(({ id }) => id === wanted))
    throw new UserError(`--start ${wanted} needs a game that --games leaves out. Add ${wanted} to --games.`);
  const names = new Set([...cartridges.map(({ source }) => source), ...ours].map(({ id }) => nameOf(id)));
  throw new UserError(
    `--start has no game "${start}". Choose one of ${[...names].join(", ")}. A game of your own also needs its folder in --games.`,
  );
}

const bytesOf = ({ parts }: Cartridge): number =>
  parts.flatMap(({ files }) => Object.values(files)).join("").length;

/**
 * Takes each game in turn that still fits: the first, then those that share its library from the largest down, and
 * then the rest. The first is the one to boot into, if the usual choice leaves that out.
 */
function asManyAsFit(
  all: Cartridge[],
  wanted: Cartridge | undefined,
  fits: (some: Cartridge[]) => boolean,
): Cartridge[] {
  function fillFrom(first: Cartridge): Cartridge[] {
    const kin = all.filter(({ source }) => source.libraryName === first.source.libraryName);
    const order = new Set([first, ...kin.sort((one, other) => bytesOf(other) - bytesOf(one)), ...all]);
    const chosen = [...order].reduce<Cartridge[]>(
      (some, next) => (fits([...some, next]) ? [...some, next] : some),
      [],
    );
    return all.filter((game) => chosen.includes(game));
  }
  const usual = fillFrom(all[0]);
  return !wanted || usual.includes(wanted) ? usual : fillFrom(wanted);
}

/** `listed` is what `--games` names, if it was given. */
export async function chooseContents(
  workshop: Workshop,
  { start, set = [], hardwareCheck }: BuildOptions,
  profile: Profile,
  ours: GameSource[],
  listed?: GameSource[],
): Promise<Contents> {
  if (set.length && start === undefined)
    throw new UserError(
      "--set changes the game that --start names. Add --start, as in --start modern --set mode=sprint.",
    );
  const all: Cartridge[] = [];
  for (const source of listed ?? ours) all.push(await workshop.cartridge(source));
  all.sort((one, other) => one.place - other.place);
  const first = start === undefined ? undefined : findFirst(start, all, ours);
  const presets = first && set.length ? await workshop.presets(first.source, set) : {};
  const setup = { panel: panelOf(profile), start: first?.source.id, ...presets };
  const shell = await workshop.shell(hardwareCheck);
  const fits = (cartridges: Cartridge[]): boolean =>
    totalSize(programOf({ shell, cartridges, setup })) <= programRoom(CHIPS[profile.chip]);
  const cartridges = listed ? all : asManyAsFit(all, first, fits);
  return {
    shell,
    cartridges,
    setup,
    leftOut: all.filter((game) => !cartridges.includes(game)).map(({ source }) => source.id),
  };
}
