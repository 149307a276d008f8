// A record is its key, the length of its payload, the payload and a CRC32. Each of these is padded to whole words.

export const PAYLOAD_AT = 4;
export const CHECKSUM_BYTES = 4;
export const EMPTY_RECORD_BYTES = 8;
const LENGTH_AT = 2;
/** Any bytes that are followed by their own CRC32 have this CRC32 as a whole. */
const CRC_OF_WHOLE = 0x2144df1c;

export function keyOf(record: string): number {
  return record.charCodeAt(0) | (record.charCodeAt(1) << 8);
}

export function seal(key: number, payload: string): string {
  const length = (payload.length + 3) & ~3;
  const body = E.toString(key, key >> 8, length, length >> 8, payload, " ".repeat(length - payload.length));
  return E.toString(body, new Uint32Array([E.CRC32(body)]).buffer);
}

/** The record that is known to start here. */
export const recordAt = (log: string, at: number): string =>
  log.substr(
    at,
    EMPTY_RECORD_BYTES + log.charCodeAt(at + LENGTH_AT) + (log.charCodeAt(at + LENGTH_AT + 1) << 8),
  );

export const isWhole = (record: string): boolean =>
  record.length >= EMPTY_RECORD_BYTES && E.CRC32(record) === CRC_OF_WHOLE;
