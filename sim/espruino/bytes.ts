import { Buffer } from "buffer";

/** Gives a name such as "Uint8Array". The firmware's arrays come from another realm, so `instanceof` would fail. */
export const typeName = (value: unknown): string | undefined => Object(value)[Symbol.toStringTag];

/** Flattens arguments as Espruino's buses and `E.toString` do: each number or element gives its low byte. */
export function toBytes(data: unknown): Uint8Array {
  if (typeof data === "number") return Uint8Array.of(data);
  if (typeof data === "string") return Buffer.from(data, "latin1");
  const type = typeName(data);
  if (type === "ArrayBuffer") return new Uint8Array(data as ArrayBuffer);
  if (type === "Uint8Array") return data as Uint8Array;
  if (ArrayBuffer.isView(data) && type !== "DataView") return Uint8Array.from(data as Uint16Array);
  if (Array.isArray(data))
    return data.length === 1 ? toBytes(data[0]) : Buffer.concat([...data].map(toBytes));
  const { data: repeated, count } = Object(data);
  if (count >= 0) {
    const once = toBytes(repeated);
    return Buffer.alloc(once.length * count, once);
  }
  throw new TypeError(`Expecting a number or something iterable, got ${typeof data}`);
}

/** The longest string or buffer among these arguments. A bus sends each in one burst. */
export function longestBurst(data: unknown): number {
  if (Array.isArray(data)) return data.reduce((most: number, part) => Math.max(most, longestBurst(part)), 0);
  const { data: repeated, byteLength, length } = Object(data);
  return byteLength ?? length ?? (repeated === undefined ? 1 : longestBurst(repeated));
}

/** The bursts that a bus makes of these arguments. */
export function countBursts(data: unknown): number {
  if (typeof data !== "object") return 1;
  if (Array.isArray(data)) return data.reduce((sum: number, part) => sum + countBursts(part), 0);
  const { data: repeated, count } = Object(data);
  return count >= 0 ? count * countBursts(repeated) : 1;
}

export const toText = (bytes: Uint8Array): string => Buffer.from(bytes).toString("latin1");
