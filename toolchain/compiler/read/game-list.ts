// Reads `--games`, which names our games, groups of them, and folders of the user's own.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { OwnGame } from "../../formats/image.ts";
import { ownFolder } from "../../formats/locate.ts";
import { PACKAGE_ROOT } from "../../paths.ts";
import { UserError } from "../../user-error.ts";

export interface GameSource {
  id: string;
  /** Among the sources, with a slash at its end. */
  folder: string;
  /** The games that share a library are a group of its name. */
  libraryName?: string;
  own?: OwnGame;
}

const LONGEST_ID = 16;
/** It ends the id of an own game that is named like one of ours, so that the two keep their files and saves apart. */
const NAMESAKE = "+";

export const libraryFolder = (name: string): string => `src/games/shared/${name}/`;
export const libraryModule = (name: string): string => `${libraryFolder(name)}index.ts`;

const isGameFolder = (path: string): boolean => existsSync(join(path, "index.ts"));

export function ourGames(root = PACKAGE_ROOT): GameSource[] {
  return readdirSync(join(root, "src", "games"))
    .map((id) => ({ id, folder: `src/games/${id}/` }))
    .filter(({ folder }) => isGameFolder(join(root, folder)))
    .map((game) => ({
      ...game,
      libraryName: /from "\.\.\/shared\/(\w+)"/.exec(
        readFileSync(join(root, game.folder, "index.ts"), "utf8"),
      )?.[1],
    }));
}

const namesOf = (ours: GameSource[]): string[] => [
  ...new Set([...ours.map(({ id }) => id), ...ours.flatMap(({ libraryName }) => libraryName ?? [])]),
];

export function faultOfName(name: string): string | undefined {
  const [odd] = /[^a-z0-9_-]/u.exec(name) ?? [];
  if (odd)
    return `it has ${odd === " " ? "a space" : JSON.stringify(odd)}, and may have only the letters a to z, digits, - and _`;
  if (!/^[a-z0-9]/.test(name)) return "it must start with a letter or a digit";
  return name.length > LONGEST_ID
    ? `it has ${name.length} characters, and may have ${LONGEST_ID}`
    : undefined;
}

/** A game's id is the name of its folder, in lower case. `advice` says what to do about a bad one. */
export function idOf(folder: string, advice: string, ours = ourGames()): string {
  const name = basename(resolve(folder));
  const id = name.toLowerCase();
  const fault = faultOfName(id);
  if (fault) throw new UserError(`${JSON.stringify(name)} cannot be a game's name: ${fault}. ${advice}.`);
  return namesOf(ours).includes(id) ? id + NAMESAKE : id;
}

/** What `--start` calls a game. */
export const nameOf = (id: string): string => id.replace(NAMESAKE, "");

/** "space-race" is "Space race". */
export const titleOf = (id: string): string =>
  id[0].toUpperCase() + nameOf(id).slice(1).replace(/[-_]/g, " ");

function ownGame(path: string, ours: GameSource[]): GameSource {
  const folder = basename(path) === "index.ts" ? dirname(path) : path;
  if (!isGameFolder(folder)) {
    const fault = existsSync(folder) ? "has no index.ts" : "does not exist";
    throw new UserError(
      `--games names ${folder}, which ${fault}. Check the path, or start a game with "espruino-arcade new".`,
    );
  }
  const id = idOf(folder, "Rename its folder", ours);
  return { id, folder: ownFolder(id), own: { id, folder } };
}

function gamesCalled(name: string, ours: GameSource[]): GameSource[] {
  const games = ours.filter(({ id, libraryName }) => name === id || name === libraryName);
  if (games.length) return games;
  throw new UserError(
    `--games has no "${name}". Give some of ${namesOf(ours)}, or a folder of your own, such as ./snake.`,
  );
}

/** Undefined if there is no list, which means as many of ours as fit. */
export function readGameList(list: string | undefined, ours = ourGames()): GameSource[] | undefined {
  if (list === undefined) return undefined;
  const isOwn = (part: string): boolean =>
    /^\.|[/\\]/.test(part) || (!!part && !namesOf(ours).includes(part.toLowerCase()) && isGameFolder(part));
  // A comma may also be part of a lone path.
  const parts = isOwn(list) && isGameFolder(list) ? [list] : list.split(",").map((part) => part.trim());
  const own = parts.filter(isOwn).map((path) => ownGame(path, ours));
  const names = parts
    .filter((part) => !isOwn(part))
    .flatMap((part) => part.toLowerCase().match(/\S+/g) ?? []);
  for (const game of own) {
    const first = own.find(({ id }) => id === game.id) ?? game;
    if (first !== game)
      throw new UserError(
        `${first.own?.folder} and ${game.own?.folder} both have the id "${game.id}", and would share their saves. Rename one folder, or leave it out.`,
      );
  }
  return [
    ...new Set((names.length + own.length ? names : [""]).flatMap((name) => gamesCalled(name, ours))),
    ...own,
  ];
}
