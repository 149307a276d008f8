// One of the two halves of the saves, as src/shell/saves/log.ts reads and writes it.
import { Buffer } from "buffer";
import {
  CALIBRATION,
  FIRST_RECORD_AT,
  GAME_IDS,
  GENERATION,
  GENERATION_DIGITS,
  HEADER_AT,
  SETTINGS,
  SHELL_ID,
  UNFINISHED,
} from "../../../src/shell/saves/format/parts.const.ts";
import { decodeRecord, encodeRecord, recordsIn } from "./record.ts";

/** One thing that is saved: a part, as src/shell/saves/format/parts.const.ts numbers them, of a game's saves. */
export interface Save {
  game: string;
  part: number;
  payload: Buffer;
}

export const ERASED = 0xff;

/** It describes one touch panel, so it stays with its board: another's could put every menu out of reach. */
export const isCalibration = ({ game, part }: Save): boolean => game === SHELL_ID && part === CALIBRATION;

/** Of the later of two saves of one part, only that stays. */
export const latestOf = (saves: Save[]): Save[] => [
  ...new Map(saves.map((save) => [`${save.part} ${save.game}`, save])).values(),
];

/** How many halves there have been with this one, or 0 if it has no whole header. */
export function generationOf(half: Buffer): number {
  const header = decodeRecord(half, HEADER_AT);
  return header?.key === GENERATION ? parseInt(header.payload.toString("latin1"), 10) : 0;
}

function gameIdsIn(payload: Buffer | undefined): unknown[] {
  try {
    return [...JSON.parse(String(payload))];
  } catch {
    return [];
  }
}

export function decodeHalf(half: Buffer): Save[] {
  const live = new Map<number, Buffer>();
  for (const { key, payload } of recordsIn(half, FIRST_RECORD_AT)) {
    live.delete(key);
    if (!payload.length) continue;
    if ((key & 255) !== SETTINGS && (key & 255) < UNFINISHED) live.delete((key & ~255) | UNFINISHED);
    live.set(key, payload);
  }
  const games = [SHELL_ID, ...gameIdsIn(live.get(GAME_IDS))];
  return [...live]
    .sort(([one], [other]) => one - other)
    .flatMap(([key, payload]) => {
      const [game, part] = [games[key >> 8], key & 255];
      return typeof game === "string" && part < GENERATION ? [{ game, part, payload }] : [];
    });
}

/** The start of a half that holds these saves. The rest of it stays erased. */
export function encodeHalf(saves: Save[], generation: number): Buffer {
  const games = [...new Set([SHELL_ID, ...saves.map(({ game }) => game)])];
  const ids = { key: GAME_IDS, payload: Buffer.from(JSON.stringify(games.slice(1))) };
  const records = saves.map(({ game, part, payload }) => ({
    key: (games.indexOf(game) << 8) | part,
    payload,
  }));
  return Buffer.concat([
    Buffer.alloc(HEADER_AT, ERASED),
    encodeRecord({ key: GENERATION, payload: Buffer.from(String(generation).padEnd(GENERATION_DIGITS)) }),
    ...[...records, ...(games.length > 1 ? [ids] : [])]
      .sort((one, other) => one.key - other.key)
      .map(encodeRecord),
  ]);
}
