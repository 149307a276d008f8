import { Buffer } from "buffer";
import { crc32 } from "../formats/crc32.ts";
import { storedSize } from "../formats/image.ts";
import { SEAL_BYTES, sealOf } from "../formats/seal.ts";
import { UserError } from "../user-error.ts";
import { Failure } from "./failure.ts";
import { BoardError, type BoardConsole } from "./console.ts";

export interface Fingerprint {
  size: number;
  crc: number;
}

export type Survey = Map<string, Fingerprint>;

interface Stats {
  totalBytes: number;
  freeBytes: number;
  trashBytes: number;
}

const STORAGE = 'require("Storage")';
/** 1,024 characters of base64, as the Espruino IDE sends, and a whole number of flash words. */
const CHUNK_BYTES = 768;
export const ERASED = 0xff;
/** Compacting may erase every page, and a 4 KB page takes up to about 100 ms. */
const COMPACTED_BYTES_PER_MS = 40;

const quote = JSON.stringify;

export function matches(found: Fingerprint | undefined, data: Buffer): boolean {
  return found?.size === data.length && found.crc === crc32(data);
}

/** Without the erased flash at its end. */
export function writtenLength(data: Buffer): number {
  return data.findLastIndex((byte) => byte !== ERASED) + 1;
}

export function storageFull(needed: number, room: number): UserError {
  return new Failure(
    "storageFull",
    `The board's Storage is too full: this needs ${needed} bytes and there is room for ${room}.`,
    "Erase files that you can spare in the Espruino IDE, or flash fewer games with --games.",
  );
}

/** A board's Storage. Nothing is believed until the board's own CRC agrees. */
export class BoardStorage {
  /** A file that has not changed is not fetched twice. */
  private readonly lastRead = new Map<string, Buffer>();

  constructor(private readonly prompt: BoardConsole) {}

  /** Those of `names` that exist. */
  async survey(names: string[]): Promise<Survey> {
    const found = await this.prompt.evaluate<[number, number][]>(
      `${quote(names)}.map(function(n){var d=${STORAGE}.read(n);return d?[d.length,E.CRC32(d)]:[0,0]})`,
    );
    const all = found.map(([size, crc], index) => [names[index], { size, crc: crc >>> 0 }] as const);
    return new Map(all.filter(([, { size }]) => size > 0));
  }

  /** For each of `names` that exists, whether it ends in its own seal. */
  async checkSeals(names: string[]): Promise<Map<string, boolean>> {
    const found = await this.prompt.evaluate<([number, string] | 0)[]>(
      `${quote(names)}.map(function(n){var d=${STORAGE}.read(n);return d?[E.CRC32(d.slice(0,-${SEAL_BYTES})),btoa(d.slice(-${SEAL_BYTES}))]:0})`,
    );
    return new Map(
      found.flatMap((file, index) => (file ? [[names[index], sealOf(file[0]) === atob(file[1])]] : [])),
    );
  }

  /** Those of `names` that exist, in the order in which they lie in Storage. */
  async order(names: string[]): Promise<string[]> {
    const places = await this.prompt.evaluate<number[]>(
      `(function(l){return ${quote(names)}.map(function(n){return l.indexOf(n)})})(${STORAGE}.list())`,
    );
    const placeOf = (name: string): number => places[names.indexOf(name)];
    return names.filter((name) => placeOf(name) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
  }

  /** Free bytes, with what compacting would give back. */
  async room(): Promise<number> {
    const { freeBytes, trashBytes } = await this.stats();
    return freeBytes + trashBytes;
  }

  /** Espruino would compact by itself, but for longer than a write may take, and not when the fit is tight. */
  async makeRoom(bytes: number): Promise<void> {
    if ((await this.stats()).freeBytes < bytes) await this.compact();
  }

  /** Closes the gaps that erased files have left. Espruino does not say when it cannot. */
  async compact(): Promise<void> {
    const { totalBytes, trashBytes } = await this.stats();
    if (!trashBytes) return;
    await this.prompt.evaluate(`${STORAGE}.compact()`, totalBytes / COMPACTED_BYTES_PER_MS);
    if (!(await this.stats()).trashBytes) return;
    throw new Failure(
      "cannotCompact",
      "The board could not compact its Storage.",
      "Charge it if it has a battery, switch it off and on, then run the same command again.",
    );
  }

  /** Gives a file its place. Espruino writes into a file of the right size where it lies, if it is still erased. */
  reserve(name: string, size: number): Promise<void> {
    return this.write(name, Buffer.alloc(size, ERASED));
  }

  async erase(name: string): Promise<void> {
    await this.prompt.evaluate(`${STORAGE}.erase(${quote(name)})`);
  }

  /** It is empty if there is no such file. */
  async readPart(name: string, offset: number, length: number): Promise<Buffer> {
    const call = `btoa(${STORAGE}.read(${quote(name)},${offset},${length})||"")`;
    return Buffer.from(await this.prompt.evaluate<string>(call), "base64");
  }

  async read(name: string): Promise<Buffer | undefined> {
    const found = (await this.survey([name])).get(name);
    if (!found) return undefined;
    const known = this.lastRead.get(name);
    if (known && matches(found, known)) return known;
    const chunks = [];
    for (let offset = 0; offset < found.size; offset += CHUNK_BYTES) {
      chunks.push(await this.readPart(name, offset, CHUNK_BYTES));
    }
    const data = Buffer.concat(chunks);
    this.lastRead.set(name, data);
    if (matches(found, data)) return data;
    throw new UserError(
      `${name} changed or was garbled while it was read (CRC mismatch). Pause the game, check the cable, then try again.`,
    );
  }

  /** `sent` hears of each run of bytes as the board takes it. */
  async write(name: string, data: Buffer, sent?: (bytes: number) => void): Promise<void> {
    // The tail of a save log is left as erased flash, for the firmware to append into.
    const used = data.subarray(0, Math.max(1, writtenLength(data)));
    for (let offset = 0; offset < used.length; offset += CHUNK_BYTES) {
      const chunk = used.subarray(offset, offset + CHUNK_BYTES);
      // A chunk that is sent again may be there already, and Espruino refuses to write over it. The first makes the file anew.
      const isThere = offset ? `${STORAGE}.read(${quote(name)},${offset},d.length)===d||` : "";
      const call = `(function(d){${isThere}${STORAGE}.write(${quote(name)},d,${offset},${data.length})})(atob("${chunk.toString("base64")}"))`;
      await this.prompt.evaluate(call).catch(async (error: unknown) => {
        const isFull = error instanceof BoardError && /Unable to find or create file/.test(error.message);
        throw isFull ? storageFull(storedSize(data.length), (await this.stats()).freeBytes) : error;
      });
      sent?.(chunk.length);
    }
    sent?.(data.length - used.length);
    if (matches((await this.survey([name])).get(name), data)) return;
    await this.erase(name);
    throw new Failure(
      "arrivedDamaged",
      `${name} arrived damaged on the board (CRC mismatch).`,
      "Run the same command again, with another cable or port if it recurs.",
    );
  }

  private stats(): Promise<Stats> {
    return this.prompt.evaluate(`${STORAGE}.getStats()`);
  }
}
