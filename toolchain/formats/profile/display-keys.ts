// The keys of a user's profile that choose its display, and say how that is mounted.
import { CHIPS } from "../../../firmware/boards/chips.ts";
import {
  DISPLAYS,
  moduleOf,
  sizeName,
  type DisplayName,
  type DisplayOption,
} from "../../../firmware/boards/displays.ts";
import type { Profile } from "../../../firmware/boards/profile.ts";
import { UserError } from "../../user-error.ts";
import { readSwitch, wrongValue } from "./keys.ts";
import { plainKey } from "./syntax.ts";

export const DISPLAY_KEYS = [
  "display",
  "size",
  "rotate",
  "mirror",
  "bgr",
  "invert",
  "offset",
  "address",
] as const;

const WIRED_DISPLAYS = (Object.keys(DISPLAYS) as DisplayName[]).filter(
  (name) => DISPLAYS[name].driver !== "built-in",
);
/** The addresses outside these are reserved by I2C itself. */
const [FIRST_ADDRESS, LAST_ADDRESS] = [0x08, 0x77];
/** An ST7735 has four columns more than its glass, and some have as many more rows as this allows. */
const LARGEST_OFFSET = 4;

function readSize(value: unknown, { display }: Profile): string {
  const sizes = DISPLAYS[display].modules.map(sizeName);
  const typed = plainKey(String(value)).replace(/\s*[x×*]\s*/, "x");
  // Sellers give the sides in either order. It is `rotate` that turns the screen.
  const found = sizes.find((size) => [size, size.split("x").reverse().join("x")].includes(typed));
  return (
    found ??
    wrongValue(
      "size",
      value,
      `${sizes.map((size) => `"${size}"`).join(" or ")} for an ${display.toUpperCase()}`,
    )
  );
}

function readAddress(value: unknown): number {
  const address = typeof value === "string" || typeof value === "number" ? Number(value) : NaN;
  // Modules are often marked with the address as it goes on the wire, which is twice as large.
  if (address === 0x78 || address === 0x7a) return address / 2;
  const fits = Number.isInteger(address) && address >= FIRST_ADDRESS && address <= LAST_ADDRESS;
  return fits ? address : wrongValue("address", value, 'one from "0x08" to "0x77", such as "0x3D"');
}

function readOffset(value: unknown): number[] {
  const isMargin = (side: number): boolean => Number.isInteger(side) && side >= 0 && side <= LARGEST_OFFSET;
  return Array.isArray(value) && value.length === 2 && value.every(isMargin)
    ? value
    : wrongValue(
        "offset",
        value,
        `two numbers up to ${LARGEST_OFFSET}, such as [2, 1] for a module with a green tab`,
      );
}

function readOption(key: DisplayOption, value: unknown, profile: Profile): unknown {
  if (key === "size") return readSize(value, profile);
  if (key === "address") return readAddress(value);
  if (key === "offset") return readOffset(value);
  if (key !== "rotate") return readSwitch(key, value);
  return [0, 90, 180, 270].includes(value as number)
    ? value
    : wrongValue(key, value, "0, 90, 180 or 270, without quotes");
}

/** The base with another controller. Its wires stay if the bus is of the same kind. */
function withDisplay(base: Profile, typed: unknown): Profile {
  const display = WIRED_DISPLAYS.find((name) => name === plainKey(String(typed)));
  if (!display) wrongValue("display", typed, `one of ${WIRED_DISPLAYS.join(", ")}`);
  if (!base.bus) throw new UserError(`The screen of ${base.name} is built in. Remove "display".`);
  if (display === base.display) return base;
  const { driver } = DISPLAYS[display];
  if (driver === DISPLAYS[base.display].driver) return { ...base, display, size: undefined };
  const wires = ["sck", "mosi", "cs", "dc", "rst", "backlight", "scl", "sda"];
  const pins = Object.fromEntries(Object.entries(base.pins).filter(([role]) => !wires.includes(role)));
  const { spi = "SPI1", i2c = "I2C1" } = CHIPS[base.chip].pins.usualBuses ?? {};
  return { ...base, display, size: undefined, bus: driver === "spi" ? spi : i2c, pins };
}

export function extendDisplay(base: Profile, values: Map<string, unknown>): Profile {
  const profile = { ...(values.has("display") ? withDisplay(base, values.get("display")) : base) };
  for (const key of DISPLAY_KEYS) {
    if (key === "display" || !values.has(key)) continue;
    if (!DISPLAYS[profile.display].options.includes(key)) {
      const screen = profile.bus ? `An ${profile.display.toUpperCase()}` : `The screen of ${base.name}`;
      throw new UserError(`${screen} has no "${key}" option. Remove it.`);
    }
    Object.assign(profile, { [key]: readOption(key, values.get(key), profile) });
  }
  if (profile.offset && moduleOf(profile).before)
    throw new UserError(`The offset of a ${profile.size} module is known. Remove "offset".`);
  if (profile.display === base.display && moduleOf(profile) === moduleOf(base)) return profile;
  // The base's colour order and inversion were those of its own module.
  for (const key of ["bgr", "invert"] as const) if (!values.has(key)) profile[key] = moduleOf(profile)[key];
  return profile;
}
