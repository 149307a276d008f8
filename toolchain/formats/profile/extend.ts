// Lays a user's JSON over the stock profile that it extends.
import { CHIPS } from "../../../firmware/boards/chips.ts";
import { DISPLAYS } from "../../../firmware/boards/displays.ts";
import { hasChords, type PinRole, type Profile } from "../../../firmware/boards/profile.ts";
import { UserError } from "../../user-error.ts";
import { plainKey } from "./syntax.ts";

const show = (value: unknown): string => JSON.stringify(value).slice(0, 60);

/** The object's values under these keys, in whatever letter case they were typed. */
function valuesByKey<Key extends string>(json: unknown, keys: Key[], what: string): Map<Key, unknown> {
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

/** What a board can do without, and `null` may therefore remove. */
function optionalRoles(base: Profile): PinRole[] {
  if (CHIPS[base.chip].isWatch) return [];
  const shortcuts: PinRole[] = hasChords(base) || base.touch ? [] : ["x", "y"];
  return [...shortcuts, "piezo", ...DISPLAYS[base.display].optionalPins];
}

function extendPins(base: Profile, json: unknown): Profile["pins"] {
  const pins = { ...base.pins };
  const optional = optionalRoles(base);
  const roles = [...new Set([...(Object.keys(pins) as PinRole[]), ...optional])];
  for (const [role, value] of valuesByKey(json, roles, `the pins of ${base.name}`)) {
    if (value === null && !optional.includes(role))
      throw new UserError(`"${role}" cannot be left out. Give it a pin.`);
    if (value !== null && typeof value !== "string" && typeof value !== "number") {
      throw new UserError(
        `"${role}" is ${show(value)}. Give a pin's name, such as "${Object.values(base.pins)[0]}".`,
      );
    }
    const name = String(value).trim().toUpperCase();
    pins[role] =
      value === null
        ? undefined
        : CHIPS[base.chip].pins.areNumbered
          ? name.replace(/^(GPIO|IO|G)?(?=\d+$)/, "D")
          : name;
  }
  return Object.fromEntries(Object.entries(pins).filter(([, pin]) => pin !== undefined));
}

export function extendProfile(json: unknown, name: string, stock: Profile[]): Profile {
  const all = valuesByKey(
    json,
    ["extends", "title", "pins", "rotate", "mirror", "bgr", "invert"],
    "a profile",
  );
  const base = stock.find((profile) => profile.name === plainKey(String(all.get("extends"))));
  if (!base) {
    const fault = all.has("extends") ? `is ${show(all.get("extends"))}` : "is missing";
    throw new UserError(
      `"extends" ${fault}. Set it to one of ${stock.map((profile) => profile.name).join(", ")}.`,
    );
  }
  const profile = {
    ...base,
    name,
    title: String(all.get("title") ?? name),
    pins: extendPins(base, all.get("pins") ?? {}),
  };
  // An ESP32 refuses more than 26 MHz on any pins but its bus's own.
  if (profile.pins.sck !== base.pins.sck || profile.pins.mosi !== base.pins.mosi) delete profile.baud;
  profile.unusedLeds &&= profile.unusedLeds.filter((pin) => !Object.values(profile.pins).includes(pin));
  for (const key of ["rotate", "mirror", "bgr", "invert"] as const) {
    const value = all.get(key);
    if (value === undefined) continue;
    if (!DISPLAYS[base.display].options.includes(key)) {
      throw new UserError(`The screen of ${base.name} has no "${key}" option. Remove it.`);
    }
    if (key === "rotate" && (value === 0 || value === 180)) profile.rotate = value;
    else if (key !== "rotate" && typeof value === "boolean") profile[key] = value;
    else
      throw new UserError(
        `"${key}" is ${show(value)}. Give ${key === "rotate" ? "0 or 180" : "true or false"}, without quotes.`,
      );
  }
  return profile;
}
