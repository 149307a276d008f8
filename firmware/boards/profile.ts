import type { ChipName } from "./chips.ts";
import type { DisplayName } from "./displays.ts";

export type ButtonName = "left" | "right" | "up" | "down" | "ok" | "menu" | "x" | "y";
export type TouchPin = "touchSck" | "touchMosi" | "touchMiso" | "touchCs" | "touchIrq";
export type DisplayPin = "sck" | "mosi" | "cs" | "dc" | "rst" | "backlight" | "scl" | "sda";
export type StickPin = "stickX" | "stickY";
export type PinRole = ButtonName | DisplayPin | TouchPin | StickPin | "piezo";

/** A board: one of the JSON files beside this one, or a user's own file laid over one of them. */
export interface Profile {
  name: string;
  title: string;
  /** The stock profile that a user's own extends. */
  base?: string;
  /** As in `process.env.BOARD`. */
  chip: ChipName;
  display: DisplayName;
  /** Which of the display's modules, such as "240x240". */
  size?: string;
  /** The display's SPI or I2C peripheral. Built-in displays have none. */
  bus?: string;
  /** The SPI display's clock in hertz, where the board's own tracks carry more than loose wires do. */
  baud?: number;
  /** Of an I2C display. */
  address?: number;
  /** The columns and rows of the controller that lie on each side of the glass. */
  offset?: number[];
  /** The pins of lights that are on when low, which the firmware holds high. */
  unusedLeds?: string[];
  /** The pins of lights that are on when high, which it holds low. */
  unusedLedsLitHigh?: string[];
  /** The ESP32 pin of a speaker on the board that Espruino makes no tone on, and idle pins that can make one for it. */
  speaker?: { pin: string; lenders: string[] };
  /** Whether the whole program is read into RAM. That suits a board with RAM to spare and slow Storage. */
  runsFromRam?: boolean;
  touch?: "xpt2046" | "banglejs2";
  pins: Partial<Record<PinRole, string>>;
  /** Whether buttons on pins that have no pull-up of their own have a resistor to 3.3 V. */
  externalPullUps?: boolean;
  /** Whether the stick's reading falls towards the right, and towards the bottom. */
  flipStickX?: boolean;
  flipStickY?: boolean;
  /** How far the picture is turned clockwise, in degrees. */
  rotate?: number;
  mirror?: boolean;
  bgr?: boolean;
  invert?: boolean;
}

/** In the order of the numbers in src/platform/buttons.ts. */
export const BUTTON_NAMES: ButtonName[] = ["left", "right", "up", "down", "ok", "menu", "x", "y"];
export const ARROW_NAMES = BUTTON_NAMES.slice(0, 4);

export const LED_KEYS = ["unusedLeds", "unusedLedsLitHigh"] as const;
export type LedKey = (typeof LED_KEYS)[number];

/** With the four arrows and no more, opposite pairs of them stand for OK and Menu. */
export const hasChords = ({ pins }: Profile): boolean => !!pins.left && !pins.ok;

/** Whether the touch chip is on the display's clock and data wires. */
export const sharesBus = ({ pins }: Profile): boolean => !!pins.touchSck && pins.touchSck === pins.sck;

/** The pin that makes the tone for the board's own speaker: the first that the profile has no other use for. */
export function toneLenderOf({
  speaker,
  pins,
  unusedLeds = [],
  unusedLedsLitHigh = [],
}: Profile): string | undefined {
  const used = [...Object.values(pins), ...unusedLeds, ...unusedLedsLitHigh];
  return speaker && speaker.pin === pins.piezo
    ? speaker.lenders.find((pin) => !used.includes(pin))
    : undefined;
}

/** The buttons that a player can press: by a pin of their own, as a chord, or with the stick. */
export function buttonsOf(profile: Profile): ButtonName[] {
  const isArrow = (name: ButtonName): boolean => ARROW_NAMES.indexOf(name) >= 0;
  return BUTTON_NAMES.filter(
    (name) =>
      profile.pins[name] ||
      (isArrow(name) ? profile.pins.stickX : hasChords(profile) && (name === "ok" || name === "menu")),
  );
}
