// Writes a value as source code that makes it on a board.
import { reasonAgainstRegex } from "../types/regex.ts";
import { boardNameOf, isMadeOnCall } from "./marks.ts";

/** Its message names what has no such source, as "a function". */
export class Unbakeable extends Error {}

const fromBase64 = (bytes: Buffer): string => `/*#__PURE__*/ atob("${bytes.toString("base64")}")`;

/** By the byte after its width and height. */
export const IS_SPRITE = /^[^]{2}\xc4/;

function stringSource(text: string): string {
  if (/[\u0100-\uffff]/.test(text))
    throw new Unbakeable(
      IS_SPRITE.test(text) ? "a sprite with a side above 255 pixels" : "a character above 255",
    );
  return /^[ -~\t\n]*$/.test(text) ? JSON.stringify(text) : fromBase64(Buffer.from(text, "latin1"));
}

/** `holders` are the objects that the value lies within. */
export function toSource(value: unknown, holders: unknown[] = []): string {
  if (typeof value === "string") return stringSource(value);
  if (typeof value === "symbol" || typeof value === "bigint") throw new Unbakeable(`a ${typeof value}`);
  if (!value || (typeof value !== "object" && typeof value !== "function"))
    return Object.is(value, -0) ? "-0" : String(value);
  if (holders.includes(value)) throw new Unbakeable("a reference to itself");

  const inner = (item: unknown): string => toSource(item, [...holders, value]);
  const boardName = boardNameOf(value);
  if (boardName) return boardName;
  if (isMadeOnCall(value)) return `function(){return ${inner(value())}}`;
  if (typeof value === "function") throw new Unbakeable("a function");
  if (Array.isArray(value)) {
    if (Object.keys(value).some((key) => !/^\d+$/.test(key)))
      throw new Unbakeable("an array with named properties");
    return `[${Array.from(value, inner)}]`;
  }

  // The value comes from another context, so its class is known only by name.
  const kind = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  if (kind === "RegExp") {
    const { source, flags } = value as RegExp;
    if (reasonAgainstRegex(source, flags)) throw new Unbakeable(`${value}, which Espruino would misread,`);
    return String(value);
  }
  if (kind === "Uint8Array")
    return `/*#__PURE__*/ E.toUint8Array(${fromBase64(Buffer.from(value as Uint8Array))})`;
  if (ArrayBuffer.isView(value) && kind !== "DataView") return `/*#__PURE__*/ new ${kind}([${value}])`;
  if (kind !== "Object") throw new Unbakeable(`an instance of ${kind}`);

  const properties = Object.entries(Object.getOwnPropertyDescriptors(value)).map(([key, property]) => {
    if (!("value" in property)) throw new Unbakeable("a getter or setter");
    if (key === "__proto__" || /[\u0100-\uffff]/.test(key)) throw new Unbakeable(`the key "${key}"`);
    return `${JSON.stringify(key)}:${inner(property.value)}`;
  });
  return `{${properties.join(",")}}`;
}
