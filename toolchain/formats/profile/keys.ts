// Reads the keys of a user's profile, however they were typed.
import { UserError } from "../../user-error.ts";
import { plainKey } from "./syntax.ts";

export const show = (value: unknown): string => JSON.stringify(value).slice(0, 60);

/** The object's values under these keys, in whatever letter case they were typed. */
export function valuesByKey<Key extends string>(json: unknown, keys: Key[], what: string): Map<Key, unknown> {
  if (typeof json !== "object" || !json || Array.isArray(json)) {
    throw new UserError(`${what} must be written in { }, not as ${show(json)}.`);
  }
  const values = new Map<Key, unknown>();
  for (const [typed, value] of Object.entries(json)) {
    const key = keys.find((known) => known.toLowerCase() === plainKey(typed));
    if (!key) throw new UserError(`${show(typed)} is not a key of ${what}. Use ${keys.join(", ")}.`);
    values.set(key, value);
  }
  return values;
}

export function wrongValue(key: string, value: unknown, wanted: string): never {
  throw new UserError(`"${key}" is ${show(value)}. Give ${wanted}.`);
}

export const readSwitch = (key: string, value: unknown): boolean =>
  typeof value === "boolean" ? value : wrongValue(key, value, "true or false, without quotes");
