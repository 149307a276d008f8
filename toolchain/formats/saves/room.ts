// Whether saves fit a board, and what takes the room.
import type { Chip } from "../../../firmware/boards/chip.ts";
import { SHELL_ID } from "../../../src/shell/saves/format/parts.const.ts";
import { UserError } from "../../user-error.ts";
import { encodeHalf, type Save } from "./half.ts";
import { recordBytes } from "./record.ts";

export const bytesOfSaves = (saves: Save[]): number => encodeHalf(saves, 1).length;

/** Each game that has saves, with their bytes, the largest first. */
export function bytesByGame(saves: Save[]): [game: string, bytes: number][] {
  const bytes = new Map<string, number>();
  for (const { game, payload } of saves) if (game !== SHELL_ID) bytes.set(game, (bytes.get(game) ?? 0) + recordBytes(payload));
  return [...bytes].sort(([, one], [, other]) => other - one);
}

export function describeRoom(saves: Save[], chip: Chip): string {
  const largest = bytesByGame(saves).slice(0, 4).map(([game, bytes]) => `${game} (${bytes})`);
  return `These saves take ${bytesOfSaves(saves)} bytes, and the ${chip.title} holds ${chip.saveHalfBytes}. The largest are those of ${largest.join(", ")}`;
}

export function checkRoom(saves: Save[], chip: Chip): void {
  if (bytesOfSaves(saves) > chip.saveHalfBytes)
    throw new UserError(`${describeRoom(saves, chip)}. "espruino-arcade restore" can put a backup of them on it without some games.`);
}
