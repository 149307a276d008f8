import { CHIPS } from "../../../firmware/boards/chips.ts";
import {
  BUTTON_NAMES,
  LED_KEYS,
  sharesBus,
  toneLenderOf,
  type LedKey,
  type PinRole,
  type Profile,
} from "../../../firmware/boards/profile.ts";
import { UserError } from "../../user-error.ts";
import { checkParts } from "./check-parts.ts";

type Use = PinRole | LedKey;

const isButton = (role: Use): boolean => BUTTON_NAMES.some((name) => name === role);
const isWatched = (role: Use): boolean => isButton(role) || role === "touchIrq";
const isStick = (role: Use): boolean => role === "stickX" || role === "stickY";
const isInput = (role: Use): boolean => isWatched(role) || isStick(role) || role === "touchMiso";
/** The pairs of roles that may be on one pin, when the touch chip shares the display's bus. */
const SHARED = ["sck touchSck", "mosi touchMosi"];

/** What is wrong with using this pin for this, whatever the other pins do. */
function faultOf(profile: Profile, role: Use, pin: string): string | undefined {
  const { chip, bus = "", externalPullUps } = profile;
  const {
    names,
    taken = {},
    noWatch = [],
    inputOnly = [],
    noTone = [],
    analog = [],
    buttons,
    busInputs,
  } = CHIPS[chip].pins;
  if (!names.includes(pin)) return `is no pin of the ${CHIPS[chip].title} (it has ${names.join(", ")})`;
  if (isWatched(role) && noWatch.includes(pin)) return "is a pin that the chip cannot watch";
  if (taken[pin]) return `is taken by ${taken[pin]}`;
  // A bus that is given an input of its own leaves the usual one alone.
  if (busInputs?.[bus] === pin && !sharesBus(profile)) return "is claimed by the display's SPI bus";
  if (inputOnly.includes(pin) && !isInput(role)) return "is an input, and cannot drive anything";
  if (inputOnly.includes(pin) && isButton(role) && !externalPullUps)
    return 'has no pull-up. Add 10 kΩ from it to 3.3 V, and set "externalPullUps" to true';
  if (isStick(role) && !analog.includes(pin))
    return `is no analog input (Espruino reads ${analog.join(", ") || "none"} on the ${CHIPS[chip].title})`;
  if (role === "piezo" && ((noTone.includes(pin) && !toneLenderOf(profile)) || buttons?.includes(pin)))
    return "cannot make a tone, because Espruino has no PWM there";
  if (buttons && isButton(role) && !buttons.includes(pin))
    return `is not one of ${buttons[0]} to ${buttons.at(-1)}`;
  return undefined;
}

/** Where a chip's buses have fixed pins, the pins choose the bus. */
function busFor(profile: Profile): string | undefined {
  const { chip, bus, pins } = profile;
  const { buses } = CHIPS[chip].pins;
  if (!bus || !buses) return bus;
  const [clockRole, dataRole] = bus.startsWith("SPI")
    ? (["sck", "mosi"] as const)
    : (["scl", "sda"] as const);
  const [clock = "", data = ""] = [pins[clockRole], pins[dataRole]];
  const ofKind = Object.entries(buses).filter(([name]) => name.startsWith(bus.slice(0, 3)));
  const found = ofKind.find(([, [clocks, datas]]) => clocks.includes(clock) && datas.includes(data));
  const inputs = found?.[1][2] ?? [];
  if (found && sharesBus(profile) && !inputs.includes(pins.touchMiso ?? ""))
    throw new UserError(
      `${pins.touchMiso} for "touchMiso" is no input of the display's bus. Use ${inputs.join(" or ")}.`,
    );
  if (found) return found[0];
  const pairs = ofKind.map(([, [clocks, datas]]) => `${clocks.join(" or ")} with ${datas.join(" or ")}`);
  throw new UserError(
    `No bus has "${clockRole}" on ${clock} and "${dataRole}" on ${data}. Use ${pairs.join("; or ")}.`,
  );
}

/** Where a bus claims an input, a display that has its clock or data on that pin takes another bus, if there is one. */
function withFreeBus(profile: Profile): Profile {
  const { chip, bus = "", pins } = profile;
  const { busInputs = {} } = CHIPS[chip].pins;
  const isFree = (name: string): boolean => ![pins.sck, pins.mosi].includes(busInputs[name]);
  return bus in busInputs && !isFree(bus)
    ? { ...profile, bus: Object.keys(busInputs).find(isFree) ?? bus }
    : profile;
}

/** Returns the profile with its bus, or throws for the first pin that cannot work. */
export function checkWiring(given: Profile): Profile {
  checkParts(given);
  const profile = withFreeBus(given);
  const leds = LED_KEYS.flatMap((key) => (profile[key] ?? []).map((pin) => [key, pin]));
  const wires = [...Object.entries(profile.pins), ...leds] as [Use, string][];
  wires.forEach(([role, pin], index) => {
    const fault = faultOf(profile, role, pin);
    if (fault)
      throw new UserError(
        `${JSON.stringify(pin)} for "${role}" ${fault}. ${fault.includes(". ") ? "Or choose" : "Choose"} another pin.`,
      );
    for (const [otherRole, otherPin] of wires.slice(0, index)) {
      if (otherPin === pin && LED_KEYS.some((key) => key === role)) {
        const uses =
          otherRole === role
            ? `is given twice in "${role}"`
            : `is used for both "${otherRole}" and "${role}"`;
        throw new UserError(`${pin} ${uses}. Take it out of "${role}"${otherRole === role ? " once" : ""}.`);
      }
      if (otherPin === pin && !SHARED.includes([role, otherRole].sort().join(" "))) {
        throw new UserError(
          `${pin} is used for both "${otherRole}" and "${role}". Move one of them, or set one that you do not need to null.`,
        );
      }
      if (
        CHIPS[profile.chip].pins.watchesByNumber &&
        isWatched(role) &&
        isWatched(otherRole) &&
        pin.slice(1) === otherPin.slice(1)
      ) {
        throw new UserError(
          `The chip cannot watch both ${otherPin} for "${otherRole}" and ${pin} for "${role}", which have the same number. Move one of them.`,
        );
      }
    }
  });
  return { ...profile, bus: busFor(profile) };
}
