import { types } from "node:util";

/** Flattens arguments as Espruino's buses and `E.toString` do: each number or element gives its low byte. */
export function toBytes(data: unknown): Uint8Array {
  if (typeof data === "number") return Uint8Array.of(data);
  if (typeof data === "string") return Buffer.from(data, "latin1");
  if (types.isArrayBuffer(data)) return new Uint8Array(data);
  if (types.isUint8Array(data)) return data;
  if (types.isTypedArray(data)) return Uint8Array.from(data as Uint16Array);
  if (Array.isArray(data))
    return data.length === 1 ? toBytes(data[0]) : Buffer.concat([...data].map(toBytes));
  const { data: repeated, count } = Object(data);
  if (count >= 0) return toBytes(Array(count).fill(repeated));
  throw new TypeError(`Expecting a number or something iterable, got ${typeof data}`);
}

export const toText = (bytes: Uint8Array): string => Buffer.from(bytes).toString("latin1");
