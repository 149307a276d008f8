// Whether saves fit a board, and what takes the room.
import type { Chip } from "../../../firmware/boards/chip.ts";
import { SHELL_ID } from "../../../src/shell/saves/format/parts.const.ts";
import { UserError } from "../../user-error.ts";
import { encodeHalf, type Save } from "./half.ts";
import { recordBytes } from "./record.ts";

/** What a game's full tables and an unfinished round are taken to need. Each board's half holds this for all of ours that it takes. */
const GAME_ALLOWANCE = 1300;

export const bytesOfSaves = (saves: Save[]): number => encodeHalf(saves, 1).length;

/** Each game that has saves, with their bytes, the largest first. */
export function bytesByGame(saves: Save[]): [game: string, bytes: number][] {
  const bytes = new Map<string, number>();
  for (const { game, payload } of saves)
    if (game !== SHELL_ID) bytes.set(game, (bytes.get(game) ?? 0) + recordBytes(payload));
  return [...bytes].sort(([, one], [, other]) => other - one);
}

export function describeRoom(saves: Save[], chip: Chip): string {
  const largest = bytesByGame(saves)
    .slice(0, 4)
    .map(([game, bytes]) => `${game} (${bytes})`);
  return `These saves take ${bytesOfSaves(saves)} bytes, and the ${chip.title} holds ${chip.saveHalfBytes}. The largest are those of ${largest.join(", ")}`;
}

export function checkRoom(saves: Save[], chip: Chip): void {
  if (bytesOfSaves(saves) > chip.saveHalfBytes)
    throw new UserError(
      `${describeRoom(saves, chip)}. "espruino-arcade restore" can put a backup of them on it without some games.`,
    );
}

/** The games whose saves must go for the rest to fit: first those that are not installed, and of each kind the largest. */
export function gamesToDrop(saves: Save[], chip: Chip, installed: string[]): string[] {
  const games = bytesByGame(saves).map(([game]) => game);
  const dropped: string[] = [];
  const rest = (): Save[] => saves.filter(({ game }) => !dropped.includes(game));
  for (const game of games.sort((one, other) => +installed.includes(one) - +installed.includes(other)))
    if (bytesOfSaves(rest()) > chip.saveHalfBytes) dropped.push(game);
  checkRoom(rest(), chip);
  return dropped;
}

/** Empty unless the installed games may come to need more than the saves have. */
export function warningOfRoom(saves: Save[], chip: Chip, installed: string[]): string {
  const used = new Map(bytesByGame(saves));
  const growth = installed.reduce(
    (sum, game) => sum + Math.max(0, GAME_ALLOWANCE - (used.get(game) ?? 0)),
    0,
  );
  if (bytesOfSaves(saves) + growth <= chip.saveHalfBytes) return "";
  const absent = [...used]
    .filter(([game]) => !installed.includes(game))
    .map(([game, bytes]) => `${game} (${bytes})`);
  return (
    `The saves may outgrow the ${chip.saveHalfBytes} bytes that the ${chip.title} has for them. They take ${bytesOfSaves(saves)} now, and each of the ${installed.length} games may come to need about ${GAME_ALLOWANCE}.` +
    (absent.length ? ` Games that are not installed keep theirs: ${absent.join(", ")}.` : "") +
    " If they fill up, the board says so, and clearing a table makes room."
  );
}
