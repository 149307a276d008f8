import CRC32 from "crc-32";

/** The checksum that `E.CRC32` gives on a board, as an unsigned number. */
export const crc32 = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0;
