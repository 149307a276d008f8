// Lays a user's JSON over the stock profile that it extends.
import { CHIPS } from "../../../firmware/boards/chips.ts";
import { DISPLAYS } from "../../../firmware/boards/displays.ts";
import {
  BUTTON_NAMES,
  LED_KEYS,
  type LedKey,
  type PinRole,
  type Profile,
} from "../../../firmware/boards/profile.ts";
import { UserError } from "../../user-error.ts";
import { DISPLAY_KEYS, extendDisplay } from "./display-keys.ts";
import { readSwitch, show, valuesByKey, wrongValue } from "./keys.ts";
import { plainKey } from "./syntax.ts";

const SWITCHES = ["externalPullUps", "flipStickX", "flipStickY"] as const;

const ROLES_BY_DRIVER: Record<string, PinRole[]> = {
  spi: [
    "sck",
    "mosi",
    "dc",
    "cs",
    "rst",
    "backlight",
    "touchSck",
    "touchMosi",
    "touchMiso",
    "touchCs",
    "touchIrq",
  ],
  i2c: ["scl", "sda"],
};

/** The pins that a profile of this board may name. check-parts.ts says which of them it must. */
function rolesOf({ chip, display, pins }: Profile): PinRole[] {
  const wired = ROLES_BY_DRIVER[DISPLAYS[display].driver];
  if (wired) return [...wired, ...BUTTON_NAMES, "stickX", "stickY", "piezo"];
  return [...(Object.keys(pins) as PinRole[]), ...(CHIPS[chip].isWatch ? [] : ["piezo" as const])];
}

const isPinName = (value: unknown): boolean => typeof value === "string" || typeof value === "number";
const examplePin = ({ pins, chip }: Profile): string => Object.values(pins)[0] ?? CHIPS[chip].pins.names[0];

function pinName(value: unknown, { chip }: Profile): string {
  const name = String(value).trim().toUpperCase();
  return CHIPS[chip].pins.areNumbered ? name.replace(/^(GPIO|IO|G)?(?=\d+$)/, "D") : name;
}

function extendPins(base: Profile, json: unknown): Profile["pins"] {
  const pins = { ...base.pins };
  for (const [role, value] of valuesByKey(json, rolesOf(base), `the pins of ${base.name}`)) {
    if (value !== null && !isPinName(value))
      wrongValue(role, value, `a pin's name, such as "${examplePin(base)}"`);
    pins[role] = value === null ? undefined : pinName(value, base);
  }
  return Object.fromEntries(Object.entries(pins).filter(([, pin]) => pin !== undefined));
}

function readLeds(key: LedKey, value: unknown, base: Profile): string[] {
  return Array.isArray(value) && value.every(isPinName)
    ? value.map((pin) => pinName(pin, base))
    : wrongValue(key, value, `a list of pins, such as ["${examplePin(base)}"], or [] for none`);
}

/** The base's LEDs, but for those whose pins the profile has another use for. */
function inheritedLeds(key: LedKey, base: Profile, profile: Profile): string[] | undefined {
  const otherLeds = LED_KEYS.flatMap((other) => (other === key ? [] : (profile[other] ?? [])));
  return base[key]?.filter((pin) => ![...Object.values(profile.pins), ...otherLeds].includes(pin));
}

export function extendProfile(json: unknown, name: string, stock: Profile[]): Profile {
  const all = valuesByKey(
    json,
    ["extends", "title", "pins", ...DISPLAY_KEYS, ...SWITCHES, ...LED_KEYS],
    "a profile",
  );
  const base = stock.find((profile) => profile.name === plainKey(String(all.get("extends"))));
  if (!base) {
    const fault = all.has("extends") ? `is ${show(all.get("extends"))}` : "is missing";
    throw new UserError(
      `"extends" ${fault}. Set it to one of ${stock.map((profile) => profile.name).join(", ")}.`,
    );
  }
  const profile = extendDisplay(base, all);
  const pins = extendPins(profile, all.get("pins") ?? {});
  Object.assign(profile, { name, base: base.name, title: String(all.get("title") ?? name), pins });
  if (profile.bus)
    profile.touch = Object.keys(pins).some((role) => role.startsWith("touch")) ? "xpt2046" : undefined;
  for (const key of SWITCHES) if (all.has(key)) profile[key] = readSwitch(key, all.get(key));
  // An ESP32 refuses more than 26 MHz on any pins but its bus's own.
  const isMisoMoved =
    pins.touchSck === pins.sck && pins.touchMiso !== CHIPS[base.chip].pins.busInputs?.[base.bus ?? ""];
  if (pins.sck !== base.pins.sck || pins.mosi !== base.pins.mosi || isMisoMoved) delete profile.baud;
  // The ST7735 takes at most 15 MHz.
  if (profile.display === "st7735") delete profile.baud;
  for (const key of LED_KEYS) if (all.has(key)) profile[key] = readLeds(key, all.get(key), base);
  for (const key of LED_KEYS) if (!all.has(key)) profile[key] = inheritedLeds(key, base, profile);
  return profile;
}

/** What a user would write to get this profile: the opposite of `extendProfile`. */
export function profileJson(profile: Profile, stock: Profile[]): Record<string, unknown> {
  const base = stock.find(({ name }) => name === (profile.base ?? profile.name)) ?? profile;
  const { options } = DISPLAYS[profile.display];
  const shown = {
    ...profile,
    bgr: !!profile.bgr,
    invert: !!profile.invert,
    address: profile.address && `0x${profile.address.toString(16).toUpperCase()}`,
  };
  const changedPins = rolesOf(profile)
    .filter((role) => profile.pins[role] !== base.pins[role])
    .map((role) => [role, profile.pins[role] ?? null]);
  const changedLeds = LED_KEYS.filter(
    (key) => String(profile[key]) !== String(inheritedLeds(key, base, profile)),
  );
  const keys = [...options, ...SWITCHES, ...changedLeds].filter((key) => shown[key] !== undefined);
  return {
    extends: base.name,
    display: profile.display,
    ...Object.fromEntries(keys.map((key) => [key, shown[key]])),
    ...(changedPins.length ? { pins: Object.fromEntries(changedPins) } : {}),
  };
}
