// The displays, by the name that a profile gives as `display`.
import type { DisplayPin, Profile } from "./profile.ts";

export interface Screen {
  width: number;
  height: number;
  colours: 2 | 8 | 65536;
}

/** A piece of glass that a controller is sold with. */
export interface Module {
  /** Its size when the profile does not turn it. */
  width: number;
  height: number;
  /**
   * Which of the controller's columns and rows lie under the glass, and how many it has of each. An SPI
   * controller's rows run along its longer side.
   */
  glass: [columns: number, rows: number];
  memory: [columns: number, rows: number];
  /** The columns and rows that come before the glass, where it does not start at the first. */
  before?: [columns: number, rows: number];
  /** Whether the screen's x runs along the controller's rows, and whether x and y run against its count. */
  upright: { xIsRow: boolean; flipX: boolean; flipY: boolean };
  /** What a profile that says nothing else gets. */
  bgr?: boolean;
  invert?: boolean;
}

export type DisplayOption = "size" | "rotate" | "mirror" | "bgr" | "invert" | "offset" | "address";

export interface Display {
  /** Its file in firmware/displays/. */
  driver: "spi" | "i2c" | "built-in";
  colours: Screen["colours"];
  /** The first is the one that a profile without `size` means. */
  modules: Module[];
  /** The profile's keys that it heeds. */
  options: DisplayOption[];
  /** The terminals that may be tied to a supply instead of a pin. */
  optionalPins: DisplayPin[];
  /** The commands that start it, each with its parameters. The driver adds those that the profile decides. */
  startUp: number[][];
  spiMode?: number;
  /** Whether an I2C controller takes its pixels only one page of eight rows at a time. */
  isPaged?: boolean;
  /** The columns of its memory that come before the glass. */
  firstColumn?: number;
  /** Whether a set pixel is dark, as on a reflective LCD, and not lit. */
  isReflective?: boolean;
  /** Whether Espruino's console draws on it when nothing is connected. */
  showsConsole?: boolean;
}

const AS_COUNTED = { xIsRow: false, flipX: false, flipY: false };

function plainModule(width: number, height: number): Module {
  return { width, height, glass: [width, height], memory: [width, height], upright: AS_COUNTED };
}

const QVGA: Module = { ...plainModule(240, 320), width: 320, height: 240 };

const OVER_SPI = {
  driver: "spi",
  colours: 65536,
  options: ["size", "rotate", "mirror", "bgr", "invert"],
  optionalPins: ["cs", "rst", "backlight"],
} satisfies Partial<Display>;

const ili9341: Display = {
  ...OVER_SPI,
  modules: [{ ...QVGA, upright: { xIsRow: true, flipX: false, flipY: false }, bgr: true }],
  // The values of Espruino's build for the Cheap Yellow Display. An ST7789 would take 0xC0 as a new mounting.
  startUp: [
    [0xcf, 0x00, 0xc1, 0x30], // The power circuits, and the order and timing in which they start.
    [0xed, 0x64, 0x03, 0x12, 0x81],
    [0xe8, 0x85, 0x10, 0x7a],
    [0xcb, 0x39, 0x2c, 0x00, 0x34, 0x02],
    [0xf7, 0x20],
    [0xea, 0x00, 0x00],
    [0xc0, 0x1b], // The supplies.
    [0xc1, 0x01],
    [0xc5, 0x30, 0x30], // The common voltage.
    [0xc7, 0xb7],
    [0xf2, 0x00], // One gamma curve for all three colours, and its two polarities.
    [0x26, 0x01],
    [0xe0, 0x0f, 0x2a, 0x28, 0x08, 0x0e, 0x08, 0x54, 0xa9, 0x43, 0x0a, 0x0f, 0x00, 0x00, 0x00, 0x00],
    [0xe1, 0x00, 0x15, 0x17, 0x07, 0x11, 0x06, 0x2b, 0x56, 0x3c, 0x05, 0x10, 0x0f, 0x3f, 0x3f, 0x0f],
  ],
};

const st7789: Display = {
  ...OVER_SPI,
  // A module with no CS pin counts bits rightly only if the clock rests high. The others accept that too.
  spiMode: 3,
  modules: [
    { ...QVGA, upright: { xIsRow: true, flipX: false, flipY: true } },
    { ...plainModule(240, 240), memory: [240, 320], invert: true },
    {
      width: 240,
      height: 135,
      glass: [135, 240],
      memory: [240, 320],
      before: [52, 40],
      upright: { xIsRow: true, flipX: false, flipY: true },
      invert: true,
    },
  ],
  // TFT_eSPI's values, but for its 0xC0, which would change what a profile's `bgr` means. An ILI9341 would take
  // 0xB7 as an order to switch its gates off.
  startUp: [
    [0xb2, 0x0c, 0x0c, 0x00, 0x33, 0x33], // The porches.
    [0xb7, 0x35], // The gates' voltages.
    [0xbb, 0x28], // The common voltage.
    [0xc2, 0x01, 0xff], // The sources' voltages, in this and the next two.
    [0xc3, 0x10],
    [0xc4, 0x20],
    [0xc6, 0x0f], // The frame rate.
    [0xd0, 0xa4, 0xa1], // The supplies.
    [0xe0, 0xd0, 0x00, 0x02, 0x07, 0x0a, 0x28, 0x32, 0x44, 0x42, 0x06, 0x0e, 0x12, 0x14, 0x17], // The gamma curves.
    [0xe1, 0xd0, 0x00, 0x02, 0x07, 0x0a, 0x28, 0x31, 0x54, 0x47, 0x0e, 0x1c, 0x17, 0x1b, 0x1e],
  ],
};

const st7735: Display = {
  ...OVER_SPI,
  options: [...OVER_SPI.options, "offset"],
  modules: [
    {
      ...plainModule(128, 160),
      width: 160,
      height: 128,
      upright: { xIsRow: true, flipX: true, flipY: false },
    },
    {
      ...plainModule(128, 128),
      memory: [132, 132],
      before: [2, 1],
      upright: { xIsRow: false, flipX: true, flipY: true },
      bgr: true,
    },
  ],
  startUp: [
    [0xb1, 0x01, 0x2c, 0x2d], // The frame rate.
    [0xb4, 0x07], // How the drive's polarity alternates.
    [0xc0, 0xa2, 0x02, 0x84], // The supplies, in this and the next two.
    [0xc1, 0xc5],
    [0xc2, 0x0a, 0x00],
    [0xc5, 0x0e], // The common voltage.
  ],
};

const OVER_I2C = {
  driver: "i2c",
  colours: 2,
  modules: [plainModule(128, 64)],
  options: ["size", "rotate", "mirror", "invert", "address"],
  optionalPins: [],
} satisfies Partial<Display>;

/** The clock, 64 rows with no offset, and how the rows are wired. */
const OLED_ROWS = [[0xd5, 0x80], [0xa8, 0x3f], [0xd3, 0x00], [0x40], [0xda, 0x12], [0xa4]];

const ssd1306: Display = {
  ...OVER_I2C,
  startUp: [
    ...OLED_ROWS,
    [0x8d, 0x14], // The charge pump.
    [0x20, 0x01], // Pixels come column by column,
    [0x22, 0, 7], // each through all eight pages.
    [0x81, 0xcf], // The contrast, and the two drive levels.
    [0xd9, 0xf1],
    [0xdb, 0x40],
  ],
};

const sh1106: Display = {
  ...OVER_I2C,
  isPaged: true,
  firstColumn: 2,
  startUp: [
    ...OLED_ROWS,
    [0xad, 0x8b], // The charge pump.
    [0x81, 0x80], // The contrast, and the two drive levels.
    [0xd9, 0x22],
    [0xdb, 0x35],
  ],
};

const BUILT_IN = {
  driver: "built-in",
  options: [],
  optionalPins: [],
  startUp: [],
} satisfies Partial<Display>;

const pixljs: Display = {
  ...BUILT_IN,
  colours: 2,
  modules: [plainModule(128, 64)],
  isReflective: true,
  showsConsole: true,
};

const banglejs2: Display = { ...BUILT_IN, colours: 8, modules: [plainModule(176, 176)] };

export const DISPLAYS = { ili9341, st7789, st7735, ssd1306, sh1106, pixljs, banglejs2 };
export type DisplayName = keyof typeof DISPLAYS;

/** As a profile's `size` gives it. */
export const sizeName = ({ width, height }: Module): string => `${width}x${height}`;

export function moduleOf({ display, size }: Profile): Module {
  const { modules } = DISPLAYS[display];
  return modules.filter((module) => sizeName(module) === size)[0] ?? modules[0];
}

/** The screen as the games see it, after any quarter turn. */
export function screenOf(profile: Profile): Screen {
  const { width, height } = moduleOf(profile);
  const { colours } = DISPLAYS[profile.display];
  return (profile.rotate ?? 0) % 180 ? { width: height, height: width, colours } : { width, height, colours };
}

/** Which of a chip's two figures holds for this profile. */
export function screenKindOf(profile: Profile): "mono" | "colour" {
  return DISPLAYS[profile.display].colours === 2 ? "mono" : "colour";
}
