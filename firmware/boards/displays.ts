// The displays, by the name that a profile gives as `display`.
import type { DisplayPin, Profile } from "./profile.ts";

export interface Screen {
  width: number;
  height: number;
  colours: 2 | 8 | 65536;
}

export interface Display {
  /** Its file in firmware/displays/. */
  driver: "ili9341" | "ssd1306" | "built-in";
  screen: Screen;
  /** The profile's keys that it heeds. */
  options: ("rotate" | "mirror" | "bgr" | "invert")[];
  /** The terminals that may be tied to a supply instead of a pin. */
  optionalPins: DisplayPin[];
  /** Whether a set pixel is dark, as on a reflective LCD, and not lit. */
  isReflective?: boolean;
  /** Whether Espruino's console draws on it when nothing is connected. */
  showsConsole?: boolean;
}

const ili9341: Display = {
  driver: "ili9341",
  screen: { width: 320, height: 240, colours: 65536 },
  options: ["rotate", "mirror", "bgr", "invert"],
  optionalPins: ["cs", "rst", "backlight"],
};

const ssd1306: Display = {
  driver: "ssd1306",
  screen: { width: 128, height: 64, colours: 2 },
  options: ["rotate", "mirror", "invert"],
  optionalPins: [],
};

const pixljs: Display = {
  driver: "built-in",
  screen: { width: 128, height: 64, colours: 2 },
  options: [],
  optionalPins: [],
  isReflective: true,
  showsConsole: true,
};

const banglejs2: Display = {
  driver: "built-in",
  screen: { width: 176, height: 176, colours: 8 },
  options: [],
  optionalPins: [],
};

export const DISPLAYS = { ili9341, ssd1306, pixljs, banglejs2 };
export type DisplayName = keyof typeof DISPLAYS;

export const screenOf = ({ display }: Profile): Screen => DISPLAYS[display].screen;
