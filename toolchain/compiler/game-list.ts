// Reads `--games`, which names built-in games and folders of the user's own.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { OwnGame } from "../formats/image.ts";
import { PACKAGE_ROOT } from "../paths.ts";
import { UserError } from "../user-error.ts";

export interface GameList {
  /** Undefined for all of them. */
  builtIn?: string[];
  own: OwnGame[];
}

const LONGEST_ID = 16;
/** A game's file in Storage is "arcade." and its id. These are the endings of the other files. */
const RESERVED_IDS = ["data", "saves", "spare", "picture", "info", "img", "board"];

const isGameFolder = (path: string): boolean => existsSync(join(path, "index.ts"));
const builtInIds = (root: string): string[] => readdirSync(join(root, "src", "games"));

function faultOfId(id: string, root: string): string | undefined {
  const [odd] = /[^a-z0-9_-]/u.exec(id) ?? [];
  if (odd)
    return `it has ${odd === " " ? "a space" : JSON.stringify(odd)}, and may have only the letters a to z, digits, - and _`;
  if (!/^[a-z0-9]/.test(id)) return "it must start with a letter or a digit";
  if (id.length > LONGEST_ID) return `it has ${id.length} characters, and may have ${LONGEST_ID}`;
  if (builtInIds(root).includes(id)) return "a built-in game has that id";
  return RESERVED_IDS.includes(id) ? `the handheld has a file of its own called arcade.${id}` : undefined;
}

/** A game's id is the name of its folder, in lower case. `advice` says what to do about a bad one. */
export function idOf(folder: string, advice: string, root = PACKAGE_ROOT): string {
  const name = basename(resolve(folder));
  const fault = faultOfId(name.toLowerCase(), root);
  if (fault) throw new UserError(`${JSON.stringify(name)} cannot be a game's name: ${fault}. ${advice}.`);
  return name.toLowerCase();
}

/** "space-race" is "Space race". */
export const titleOf = (id: string): string => id[0].toUpperCase() + id.slice(1).replace(/[-_]/g, " ");

function ownGame(path: string, root: string): OwnGame {
  const folder = basename(path) === "index.ts" ? dirname(path) : path;
  if (!isGameFolder(folder)) {
    const fault = existsSync(folder) ? "has no index.ts" : "does not exist";
    throw new UserError(
      `--games names ${folder}, which ${fault}. Check the path, or start a game with "espruino-arcade new".`,
    );
  }
  return { id: idOf(folder, "Rename its folder", root), folder };
}

export function readGameList(list: string | undefined, root = PACKAGE_ROOT): GameList {
  if (list === undefined) return { own: [] };
  const known = builtInIds(root);
  const isOwn = (part: string): boolean =>
    /^\.|[/\\]/.test(part) || (!!part && !known.includes(part.toLowerCase()) && isGameFolder(part));
  // A comma may also be part of a lone path.
  const parts = isOwn(list) && isGameFolder(list) ? [list] : list.split(",").map((part) => part.trim());
  const own = parts.filter(isOwn).map((path) => ownGame(path, root));
  const builtIn = parts
    .filter((part) => !isOwn(part))
    .flatMap((part) => part.toLowerCase().match(/\S+/g) ?? []);

  const unknown = builtIn.length + own.length ? builtIn.find((id) => !known.includes(id)) : "";
  if (unknown !== undefined)
    throw new UserError(
      `--games has no "${unknown}". Give some of ${known.toReversed().join(",")}, or a folder of your own, such as ./snake.`,
    );
  for (const game of own) {
    const first = own.find(({ id }) => id === game.id) ?? game;
    if (first !== game)
      throw new UserError(
        `${first.folder} and ${game.folder} both have the id "${game.id}", and would share their saves. Rename one folder, or leave it out.`,
      );
  }
  return { builtIn, own };
}
