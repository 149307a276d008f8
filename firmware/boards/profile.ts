export type ChipName = "ESP32" | "PICO_R1_3" | "PIXLJS" | "BANGLEJS2";
export type DisplayName = "ili9341" | "ssd1306" | "pixljs" | "banglejs2";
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
  touch?: "xpt2046" | "banglejs2";
  pins: Partial<Record<PinRole, string>>;
  rotate?: 0 | 180;
  mirror?: boolean;
  bgr?: boolean;
  invert?: boolean;
}

/** In the order of the numbers in src/platform/buttons.ts. */
export const BUTTON_NAMES: ButtonName[] = ["left", "right", "up", "down", "ok", "menu", "x", "y"];

export interface Chip {
  title: string;
  storageBytes: number;
  /** In all. An ESP32 gets what its radios leave, and this is the lowest total that has been published. */
  ramBlocks: number;
  /** The free blocks that the games need, by the kind of display. `flash` checks them. */
  neededBlocks: { colour: number; mono: number };
  /** The oldest Espruino that we support, as the NN of 2vNN. */
  oldestFirmware: number;
  saveLogBytes: number;
}

export const CHIPS: Record<ChipName, Chip> = {
  ESP32: {
    title: "ESP32",
    storageBytes: 917504,
    ramBlocks: 2500,
    neededBlocks: { colour: 2400, mono: 2400 },
    oldestFirmware: 27,
    saveLogBytes: 8160,
  },
  PICO_R1_3: {
    title: "Espruino Pico",
    storageBytes: 49152,
    ramBlocks: 5100,
    neededBlocks: { colour: 2400, mono: 2000 },
    oldestFirmware: 25,
    saveLogBytes: 3072,
  },
  PIXLJS: {
    title: "Pixl.js",
    storageBytes: 36864,
    ramBlocks: 2950,
    neededBlocks: { colour: 2300, mono: 2300 },
    oldestFirmware: 25,
    saveLogBytes: 3072,
  },
  BANGLEJS2: {
    title: "Bangle.js 2",
    storageBytes: 8388608,
    ramBlocks: 12000,
    neededBlocks: { colour: 4000, mono: 4000 },
    oldestFirmware: 25,
    saveLogBytes: 8160,
  },
};

export interface Screen {
  width: number;
  height: number;
  colours: 2 | 8 | 65536;
}

export const SCREENS: Record<DisplayName, Screen> = {
  ili9341: { width: 320, height: 240, colours: 65536 },
  ssd1306: { width: 128, height: 64, colours: 2 },
  pixljs: { width: 128, height: 64, colours: 2 },
  banglejs2: { width: 176, height: 176, colours: 8 },
};
