// Checks that a profile's parts are whole, and that they are enough to play with.
import { DISPLAYS, screenOf } from "../../../firmware/boards/displays.ts";
import { ARROW_NAMES, sharesBus, type PinRole, type Profile } from "../../../firmware/boards/profile.ts";
import { UserError } from "../../user-error.ts";

const NEEDED_BY_DRIVER: Record<string, PinRole[]> = { spi: ["sck", "mosi", "dc"], i2c: ["scl", "sda"] };
const SMALLEST_TOUCH_SIDE = 240;

function need({ pins }: Profile, roles: PinRole[], reason: string): void {
  const missing = roles.find((role) => !pins[role]);
  if (missing) throw new UserError(`"${missing}" cannot be left out: ${reason}. Give it a pin.`);
}

function checkTouch(profile: Profile): void {
  const { pins } = profile;
  const { width, height } = screenOf(profile);
  need(profile, ["touchSck", "touchMosi", "touchMiso", "touchCs"], "the touch chip needs it");
  if (Math.min(width, height) < SMALLEST_TOUCH_SIDE)
    throw new UserError(
      `A ${width}x${height} screen is too small to play by touch. Set the touch pins to null, and use buttons.`,
    );
  if (sharesBus(profile) !== (pins.touchMosi === pins.mosi))
    throw new UserError(
      'The touch chip can share both "sck" and "mosi" with the display, or neither. Move one of them.',
    );
  if (sharesBus(profile))
    need(profile, ["cs"], "the display must let go of the bus that it shares with the touch chip");
}

function checkButtons(profile: Profile): void {
  const { pins, touch } = profile;
  const hasStick = !!(pins.stickX ?? pins.stickY);
  const hasArrows = ARROW_NAMES.some((name) => pins[name]);
  if (hasStick) need(profile, ["stickX", "stickY"], "a stick has two axes");
  else if (hasArrows || !touch)
    need(profile, ARROW_NAMES, "the games need four directions, a stick or a touch screen");
  if (hasStick) need(profile, ["ok", "menu"], "a stick cannot be pushed both ways at once, as a chord needs");
  else if (hasArrows && (pins.ok ?? pins.menu))
    need(profile, ["ok", "menu"], 'chords take over only when both "ok" and "menu" are null');
}

export function checkParts(profile: Profile): void {
  const { display, touch } = profile;
  need(profile, NEEDED_BY_DRIVER[DISPLAYS[display].driver] ?? [], `an ${display.toUpperCase()} needs it`);
  if (touch === "xpt2046") checkTouch(profile);
  if (touch === "banglejs2") need(profile, ["menu"], "it is the watch's only button");
  checkButtons(profile);
}
