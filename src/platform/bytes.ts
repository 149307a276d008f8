// Espruino does these in one step, where a loop would take a tenth of a millisecond for each byte.

/** A number is one byte, and a text has one for each character. A list is joined, and `data` comes `count` times. */
type Data = Bytes;

export const bytesOf = (data: Data): Uint8Array => E.toUint8Array(data);
export const textOf = (data: Data): string => E.toString(data);
