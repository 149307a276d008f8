// The checksum of a bus's writes, which stand-in.espruino.js computes too. It follows the arguments as they are
// nested, and takes a repeat once with its count, so that the real interpreter never holds a whole write in RAM.
import { crc32 } from "node:zlib";
import { toBytes } from "../../sim/espruino/bytes.ts";

function digest(part) {
  if (typeof part === "number") return part & 255;
  if (Array.isArray(part)) return part.reduce(fold, 1);
  return part.count === undefined ? crc32(toBytes(part)) | 0 : fold(part.count, part.data);
}

const fold = (sum, part) => (sum * 65599 + digest(part)) | 0;

/** `target` is the pin held low, the address, or the first row of a built-in screen. */
export const addWrite = (checksum, parts, target) => crc32(`${checksum} ${digest(parts)} ${target}`) | 0;
