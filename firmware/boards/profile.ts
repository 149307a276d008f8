import type { ChipName } from "./chips.ts";
import type { DisplayName } from "./displays.ts";

export type ButtonName = "left" | "right" | "up" | "down" | "ok" | "menu" | "x" | "y";
export type TouchPin = "touchSck" | "touchMosi" | "touchMiso" | "touchCs" | "touchIrq";
export type DisplayPin = "sck" | "mosi" | "cs" | "dc" | "rst" | "backlight" | "scl" | "sda";
export type PinRole = ButtonName | DisplayPin | TouchPin | "piezo";

/** A board: one of the JSON files beside this one, or a user's own file laid over one of them. */
export interface Profile {
  name: string;
  title: string;
  /** As in `process.env.BOARD`. */
  chip: ChipName;
  display: DisplayName;
  /** The display's SPI or I2C peripheral. Built-in displays have none. */
  bus?: string;
  /** The SPI display's clock in hertz, where the board's own tracks carry more than loose wires do. */
  baud?: number;
  /** The pins of lights that are on when low, which the firmware holds high. */
  unusedLeds?: string[];
  /** Whether the whole program is read into RAM. That suits a board with RAM to spare and slow Storage. */
  runsFromRam?: boolean;
  touch?: "xpt2046" | "banglejs2";
  pins: Partial<Record<PinRole, string>>;
  rotate?: 0 | 180;
  mirror?: boolean;
  bgr?: boolean;
  invert?: boolean;
}

/** In the order of the numbers in src/platform/buttons.ts. */
export const BUTTON_NAMES: ButtonName[] = ["left", "right", "up", "down", "ok", "menu", "x", "y"];

/** With the four arrows and no more, opposite pairs of them stand for OK and Menu. */
export const hasChords = ({ pins }: Profile): boolean => !!pins.left && !pins.ok;
