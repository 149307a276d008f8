// Finds the games that are installed, and holds the one that is open.
import { dropCanvases } from "#display";
import { listFiles, readFile } from "#system";
import type { Cartridge, Finish, Game, Option } from "../platform/game";
import {
  DEVICE,
  FEWEST,
  ID,
  INTERFACE,
  LIBRARY,
  LIBRARY_SEAL,
  LONGEST_HEADER,
  SAVE_ID,
  SAVE_VERSION,
  TITLE,
} from "./header-fields.const";
import { useSavesOf } from "./saves/game-keys";
import { DEVICE_KEY, INTERFACE_VERSION } from "./shell.const";

// The open game, and what its cartridge says of it.
export let game: Game;
export let title: string;
export let saveVersion: number;
export let hasDeals: boolean;
/** What its score counts, if less is better. */
export let fewest: string | undefined;
let optionsJson: string | undefined;

/** Undefined for a game that has no menu before it. */
export const readOptions = (): Option[] | undefined =>
  game.options || (optionsJson && JSON.parse(optionsJson));

/** Each is a header's line, in the order of the Start menu. */
export function listCartridges(): string[] {
  const lines: string[] = [];
  listFiles(/^arcade\.game\./).forEach((name) => {
    const start = (readFile(name) as string).substr(0, LONGEST_HEADER);
    const line = start.substr(0, start.indexOf("\n"));
    if (line) lines.splice(lines.filter((other) => other < line).length, 0, line);
  });
  return lines;
}

/** What a game was made for another of, or "" if it suits this shell. */
export const mismatchOf = (header: string[]): string =>
  header[INTERFACE] !== INTERFACE_VERSION ? "version" : header[DEVICE] !== DEVICE_KEY ? "screen" : "";

/**
 * Runs a game's file afresh, and returns "". If the game was made for another shell, it returns what differs instead,
 * and runs nothing.
 */
export function insertCartridge(line: string, finish: Finish): string {
  const header = line.split(",");
  title = header[TITLE];
  const seal = header[LIBRARY_SEAL];
  if (mismatchOf(header)) return mismatchOf(header);
  if (seal && (readFile("arcade.lib." + header[LIBRARY]) || "").substr(-seal.length) !== seal)
    return "version";
  dropCanvases();
  // The game may read its progress as it opens.
  useSavesOf(header[SAVE_ID]);
  const [open, declared, isDealt] = new Function(
    readFile("arcade.game." + header[ID]) as string,
  )() as Cartridge;
  game = open(finish);
  saveVersion = +header[SAVE_VERSION];
  fewest = header[FEWEST];
  optionsJson = declared;
  hasDeals = game.hasDeals ?? isDealt;
  return "";
}

/** Nothing else holds the game between two screens, so this frees its RAM. */
export function ejectCartridge(): void {
  game = optionsJson = undefined as never;
}
