export function round(value: number): number {
  const below = Math.floor(value);
  return value - below < 0.5 ? below : below + 1;
}

export const trunc = (value: number): number => (value < 0 ? Math.ceil(value) : Math.floor(value));
export const sign = (value: number): number => (value > 0 ? 1 : value < 0 ? -1 : +value);
export const isInteger = (value: unknown): boolean => typeof value === "number" && value % 1 === 0;

export function hypot(...sides: number[]): number {
  let sum = 0;
  for (const side of sides) sum += side * side;
  return sqrt(sum);
}

/** Espruino's goes by way of a logarithm, and can fall just short of a whole root. */
export function sqrt(value: number): number {
  const near = Math.sqrt(value);
  return near > 0 && near < Infinity ? (near + value / near) / 2 : near;
}

export function pow(base: number, exponent: number): number {
  if (exponent % 1 !== 0) return exponent === 0.5 ? sqrt(base) : Math.pow(base, exponent);
  let product = 1;
  for (let left = Math.abs(exponent); left; left = Math.floor(left / 2), base *= base)
    if (left % 2) product *= base;
  return exponent < 0 ? 1 / product : product;
}

export function toFixed(value: number, digits?: number): string {
  // Espruino's own drops the carry when it rounds a last digit of 9, so it is given a number that needs no rounding.
  const scale = Math.pow(10, digits || 0);
  const rounded = round(Math.abs(value) * scale) / scale;
  return (value < 0 ? "-" : "") + (digits ? rounded.toFixed(digits) : rounded);
}

// Espruino reads a leading 0 as octal, and minds spaces.

export function readInt(text: string, radix?: number): number {
  const [, sign, digits] = /^([-+]*)(.*)/.exec(text.trim()) as RegExpExecArray;
  const isHex = (!radix || radix === 16) && /^0x/i.test(digits);
  let total = NaN;
  for (let at = isHex ? 2 : 0, base = isHex ? 16 : radix || 10; at < digits.length && sign.length < 2; at++) {
    const digit = "0123456789abcdefghijklmnopqrstuvwxyz".indexOf(digits[at].toLowerCase());
    if (digit < 0 || digit >= base) break;
    total = (total || 0) * base + digit;
  }
  return sign === "-" ? -total : total;
}

/** The longest start of a text that is a decimal number. */
function decimalIn(text: string): string {
  const [plain] = /^[-+]*\d*\.\d+/.exec(text) || /^[-+]*\d+\.*/.exec(text) || [""];
  const [exponent] = (plain && /^e[-+]*\d+/i.exec(text.substr(plain.length))) || [""];
  return plain + exponent;
}

export function readFloat(text: string): number {
  const decimal = decimalIn(text.trim());
  // With a point in it, the number is not taken for octal.
  return decimal ? parseFloat(/[.e]/i.test(decimal) ? decimal : decimal + ".0") : NaN;
}

export function toNumber(value: unknown): number {
  if (typeof value !== "string") return +(value as number);
  const text = value.trim();
  if (/^0x[\da-f]+$/i.test(text)) return readInt(text);
  return text && decimalIn(text) !== text ? NaN : readFloat(text || "0");
}
