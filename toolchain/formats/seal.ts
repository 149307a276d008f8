// A program file ends in a comment that holds the CRC32 of all before it. So a board can tell by itself whether the file is whole.
import { Buffer } from "buffer";
import { crc32 } from "./crc32.ts";

const DIGITS = 8;
export const SEAL_BYTES = 2 + DIGITS;

export const sealOf = (crc: number): string => `//${(crc >>> 0).toString(16).padStart(DIGITS, "0")}`;

export const sealed = (data: Buffer): Buffer => Buffer.concat([data, Buffer.from(sealOf(crc32(data)))]);

/** The digits that end a sealed file, which also serve as its name in stack traces. */
export const sealIn = (text: string): string | undefined =>
  /\/\/([\da-f]{8})$/.exec(text.slice(-SEAL_BYTES))?.[1];
