// A backup is a player's saves, as JSON. docs/saves.md has the format.
import { Buffer } from "buffer";
import { GENERATION } from "../../../src/shell/saves/format/parts.const.ts";
import { UserError } from "../../user-error.ts";
import { crc32 } from "../crc32.ts";
import { latestOf, type Save } from "./half.ts";
import { encodeRecord, LARGEST_PAYLOAD } from "./record.ts";
import { upgradeRecords } from "./released.ts";

const FORMAT = "espruino-arcade backup";
const VERSION = 2;
export const LARGEST_BACKUP_BYTES = 1024 * 1024;

type Fields = Record<string, unknown>;

const isByte = (value: unknown): value is number => typeof value === "number" && value === (value & 0xff);

function payloadOf(data: unknown): Buffer | undefined {
  const payload = Buffer.from(String(data), "latin1");
  return payload.length <= LARGEST_PAYLOAD && payload.toString("latin1") === data ? payload : undefined;
}

/** Undefined unless this is a list, all of whose entries can be read. */
function readAll<Item>(list: unknown, read: (entry: Fields) => Item | undefined): Item[] | undefined {
  const items = Array.isArray(list) ? list.map((entry) => read(Object(entry))) : [undefined];
  return items.includes(undefined) ? undefined : (items as Item[]);
}

const entriesOf = (saves: Save[]): Fields[] =>
  saves.map(({ game, part, payload }) => ({ game, part, data: payload.toString("latin1") }));
const checksumOf = (saves: Save[]): number => crc32(Buffer.from(JSON.stringify(entriesOf(saves))));

function readVersion2(backup: Fields): Save[] | undefined {
  const saves = readAll(backup.saves, ({ game, part, data }) => {
    const payload = payloadOf(data);
    return payload && typeof game === "string" && isByte(part) && part < GENERATION
      ? { game, part, payload }
      : undefined;
  });
  return saves && checksumOf(saves) === backup.crc32 ? latestOf(saves) : undefined;
}

function readVersion1(backup: Fields): Save[] | undefined {
  const records = readAll(backup.records, ({ slot, version, data }) => {
    const payload = payloadOf(data);
    return payload && isByte(slot) && isByte(version) ? { key: slot | (version << 8), payload } : undefined;
  });
  const unsealed = records?.map((record) => encodeRecord(record).subarray(0, -4));
  return records && unsealed && crc32(Buffer.concat(unsealed)) === backup.crc32
    ? upgradeRecords(records)
    : undefined;
}

/** Checks the whole file before it gives up any of it. `name` is what an error calls the file. */
export function decodeBackup(text: string, name: string): Save[] {
  const damaged = new UserError(`${name} is damaged or was edited. Use another backup.`);
  let backup: Fields = {};
  try {
    backup = Object(JSON.parse(text));
  } catch {
    if (text.includes(FORMAT)) throw damaged;
  }
  if (backup.format !== FORMAT) {
    throw new UserError(
      `${name} is not a backup. Give a file from "espruino-arcade backup", or from "Back up saves" on the page.`,
    );
  }
  if (Number(backup.version) > VERSION) {
    throw new UserError(`${name} comes from a newer espruino-arcade. Update espruino-arcade to restore it.`);
  }
  const saves =
    backup.version === 1 ? readVersion1(backup) : backup.version === VERSION && readVersion2(backup);
  if (!saves) throw damaged;
  return saves;
}

/** `board` tells a person where the saves came from. Any board takes them. */
export function encodeBackup(saves: Save[], board?: string): string {
  const backup = {
    format: FORMAT,
    version: VERSION,
    board,
    saves: entriesOf(saves),
    crc32: checksumOf(saves),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}
