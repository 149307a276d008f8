// Reading files from a board, wherever they lie. Nothing is believed until the board's own CRC agrees.
import { Buffer } from "buffer";
import { crc32 } from "../formats/crc32.ts";
import { ERASED } from "../formats/saves/half.ts";
import { SEAL_BYTES, sealOf } from "../formats/seal.ts";
import type { StoredFiles } from "../formats/storage-file.ts";
import { UserError } from "../user-error.ts";
import type { BoardConsole } from "./console.ts";
import { Failure } from "./failure.ts";

export interface Fingerprint {
  size: number;
  crc: number;
  /** Of its last word. All files of one size that end in their own CRC, as pictures do, have the same `crc`. */
  endCrc: number;
}

export type Survey = Map<string, Fingerprint>;

/** Hears of each run of bytes as the board takes it. */
export type Sent = (bytes: number) => void;

/** 1,024 characters of base64, as the Espruino IDE sends, and a whole number of flash words. */
const CHUNK_BYTES = 768;
/** A running game leaves little RAM for a long line or a long answer. */
const FILES_AT_ONCE = 8;
/** An answer with a whole chunk takes over 400 blocks, which is all that a game may leave on a Pixl.js. */
const READ_BYTES = CHUNK_BYTES / 2;

/** An expression in ASCII for this value. */
export const quote = (value: unknown): string =>
  JSON.stringify(value).replace(
    /\\u00|[\x80-\xff]/g,
    (sign) => `\\x${sign.length > 1 ? "" : sign.charCodeAt(0).toString(16)}`,
  );

/** An expression for these bytes. */
export const literal = (data: Buffer): string => `atob("${data.toString("base64")}")`;

export const chunksOf = (data: Buffer): [offset: number, chunk: Buffer][] =>
  Array.from({ length: Math.ceil(data.length / CHUNK_BYTES) }, (_, index) => [
    index * CHUNK_BYTES,
    data.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  ]);

export const matches = (found: Fingerprint | undefined, data: Buffer): boolean =>
  found?.size === data.length && found.crc === crc32(data) && found.endCrc === crc32(data.subarray(-4));

export const isErased = (data: Buffer): boolean => data.every((byte) => byte === ERASED);

export const arrivedDamaged = (name: string): Failure =>
  new Failure(
    "arrivedDamaged",
    `${name} arrived damaged on the board (CRC mismatch).`,
    "Run the same command again, with another cable or port if it recurs.",
  );

export abstract class BoardFiles {
  constructor(protected readonly prompt: BoardConsole) {}

  /** The names that may be ours, in the order in which they lie. */
  abstract list(): Promise<string[]>;
  abstract write(name: string, data: Buffer, sent?: Sent): Promise<void>;
  abstract erase(name: string): Promise<void>;
  /** An expression for a file's contents, given the variable `k`, which holds what `keyOf` gave for it. */
  protected abstract readonly contents: string;
  protected abstract keyOf(name: string): unknown;

  /** For each of `names` that exists, the value of an expression in which `d` is its contents. */
  async inspect<T>(names: string[], expression: string): Promise<Map<string, T>> {
    const found = new Map<string, T>();
    for (let at = 0; at < names.length; at += FILES_AT_ONCE) {
      const some = names.slice(at, at + FILES_AT_ONCE);
      const values = await this.prompt.evaluate<([T] | 0)[]>(
        `${quote(some.map((name) => this.keyOf(name)))}.map(function(k){var d=${this.contents};return d?[${expression}]:0})`,
      );
      values.forEach((value, index) => value && found.set(some[index], value[0]));
    }
    return found;
  }

  async survey(names: string[]): Promise<Survey> {
    const found = await this.inspect<number[]>(names, "[d.length,E.CRC32(d),E.CRC32(d.slice(-4))]");
    return new Map(
      [...found].map(([name, [size, crc, end]]) => [name, { size, crc: crc >>> 0, endCrc: end >>> 0 }]),
    );
  }

  /** The seal that each file ends in, or "" if that is not its own. */
  async readSeals(names: string[]): Promise<Map<string, string>> {
    const found = await this.inspect<[number, string]>(
      names,
      `[E.CRC32(d.slice(0,-${SEAL_BYTES})),btoa(d.slice(-${SEAL_BYTES}))]`,
    );
    return new Map(
      [...found].map(([name, [crc, end]]) => [name, sealOf(crc) === atob(end) ? sealOf(crc) : ""]),
    );
  }

  /** It is empty if there is no such file. A negative offset counts from the end. */
  async readPart(name: string, offset: number, length: number): Promise<Buffer> {
    const found = await this.inspect<string>([name], `btoa(d.substr(${offset},${length}))`);
    return Buffer.from(found.get(name) ?? "", "base64");
  }

  /** Nothing is remembered from one read to the next: a CRC does not show that a record, with its own, has been replaced. */
  async read(name: string): Promise<Buffer | undefined> {
    const sums = `(function(l){for(var o=0;o<d.length;o+=${CHUNK_BYTES})l.push(E.CRC32(d.substr(o,${CHUNK_BYTES})));return l})([])`;
    const found = await this.inspect<[number, number[]]>([name], `[d.length,${sums}]`);
    const [size, crcs] = found.get(name) ?? [];
    if (!size || !crcs) return undefined;
    // Most of a save log is erased, and need not be fetched at all.
    const data = Buffer.alloc(size, ERASED);
    for (const [index, [offset, chunk]] of chunksOf(data).entries()) {
      const isRight = (): boolean => crc32(chunk) === crcs[index] >>> 0;
      for (let at = 0; at < chunk.length && !isRight(); at += READ_BYTES)
        (await this.readPart(name, offset + at, READ_BYTES)).copy(chunk, at);
      if (!isRight())
        throw new UserError(
          `${name} changed or was garbled while it was read (CRC mismatch). Pause the game, check the cable, then try again.`,
        );
    }
    return data;
  }

  /** Those of `names` that exist. */
  async readAll(names: string[]): Promise<StoredFiles> {
    const files: StoredFiles = new Map();
    for (const name of (await this.inspect(names, "0")).keys()) {
      const data = await this.read(name);
      if (data) files.set(name, data);
    }
    return files;
  }

  /** For verifying what has just been written. */
  async holds(name: string, data: Buffer): Promise<boolean> {
    return matches((await this.survey([name])).get(name), data);
  }
}
