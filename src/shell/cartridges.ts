// Finds the games that are installed, and holds the one that is open.
import { listFiles, readFile } from "#system";
import type { Cartridge, Finish, Game, Option } from "../platform/game";
import { DEVICE, ID, INTERFACE, LIBRARY, LIBRARY_SEAL, LONGEST_HEADER } from "./header-fields.const";
import { DEVICE_KEY, INTERFACE_VERSION } from "./shell.const";

export type Header = string[];

export let header: Header;
export let game: Game;
export let options: Option[] | undefined;
export let hasDeals: boolean;

/** Each is a header's line, in the order of the Start menu. */
export function listCartridges(): string[] {
  const lines: string[] = [];
  listFiles(/^arcade.game./).forEach((name) => {
    const start = (readFile(name) as string).substr(0, LONGEST_HEADER);
    const line = start.substr(0, start.indexOf("\n"));
    if (line) lines.splice(lines.filter((other) => other < line).length, 0, line);
  });
  return lines;
}

/**
 * Runs a game's file afresh, and returns "". If the game was made for another shell, it returns what differs instead,
 * and runs nothing.
 */
export function insertCartridge(line: string, finish: Finish): string {
  header = line.split(",");
  const seal = header[LIBRARY_SEAL];
  if (header[INTERFACE] !== INTERFACE_VERSION) return "version";
  if (header[DEVICE] !== DEVICE_KEY) return "screen";
  if (seal && (readFile("arcade.lib." + header[LIBRARY]) || "").substr(-seal.length) !== seal) return "version";
  const [open, declared, isDealt] = new Function(readFile("arcade.game." + header[ID]) as string)() as Cartridge;
  game = open(finish);
  options = game.options || declared;
  hasDeals = game.hasDeals ?? isDealt;
  return "";
}

/** Nothing else holds the game between two screens, so this frees its RAM. */
export function ejectCartridge(): void {
  header = game = options = undefined as never;
}
