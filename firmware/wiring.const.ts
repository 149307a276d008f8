import { CHIPS } from "./boards/chips";
import { DISPLAYS } from "./boards/displays";
import { BUTTON_NAMES, hasChords, type PinRole } from "./boards/profile";

const profile = BOARD;
const chip = CHIPS[profile.chip];
const display = DISPLAYS[profile.display];

/** The board's own pin or bus of this name. A pin that is not wired is undefined. */
function named<T>(name: string | undefined): T {
  return (name && BUILD.mark.boardName(name)) as T;
}
const pin = (role: PinRole): Pin => named(profile.pins[role]);

export const IS_WATCH = !!chip.isWatch;
export const OVERSLEEPS = !!chip.oversleeps;
export const SHOWS_CONSOLE = !!display.showsConsole;
export const HAS_OWN_FRAME = display.driver !== "built-in";
export const HAS_CHORDS = hasChords(profile);

export const SPI_BUS = named<SpiBus>(profile.bus);
export const SPI_BAUD = profile.baud ?? 10000000;
export const I2C_BUS = named<I2cBus>(profile.bus);
export const SCK = pin("sck");
export const MOSI = pin("mosi");
export const CS = pin("cs");
export const DC = pin("dc");
export const RST = pin("rst");
export const BACKLIGHT = pin("backlight");
export const SCL = pin("scl");
export const SDA = pin("sda");
export const PIEZO = pin("piezo");
export const HAS_CS = !!CS;
export const HAS_RST = !!RST;
export const HAS_BACKLIGHT = !!BACKLIGHT;
export const UNUSED_LEDS = (profile.unusedLeds ?? []).map((name) => named<Pin>(name));
export const HAS_UNUSED_LEDS = UNUSED_LEDS.length > 0;

export const HAS_XPT2046 = profile.touch === "xpt2046";
export const TOUCH_SCK = pin("touchSck");
export const TOUCH_MOSI = pin("touchMosi");
export const TOUCH_MISO = pin("touchMiso");
export const TOUCH_CS = pin("touchCs");
export const TOUCH_IRQ = pin("touchIrq");

/** By button number. */
export const BUTTON_PINS: (Pin | undefined)[] = BUTTON_NAMES.map(pin);
while (BUTTON_PINS.length && !BUTTON_PINS[BUTTON_PINS.length - 1]) BUTTON_PINS.pop();
export const HAS_BUTTONS = BUTTON_PINS.length > 0;
/** Built-in buttons read 1 when pressed. Ours go to ground, and read 0. */
export const BUILT_IN_BUTTONS = !!chip.pins.buttons;

const flipY = profile.rotate === 180;
const flipX = flipY !== !!profile.mirror;

/** MADCTL. The screen's x runs along the chip's rows (0x80), and y along its columns (0x40). */
export const ILI9341_BY_COLUMNS = (flipX ? 0x80 : 0) | (flipY ? 0x40 : 0) | (profile.bgr ? 0x08 : 0);
export const ILI9341_BY_ROWS = ILI9341_BY_COLUMNS | 0x20;
export const ILI9341_INVERSION = profile.invert ? 0x21 : 0x20;

export const BAND_PIXELS = chip.spiBuffers?.band ?? 0;
export const SWATCH_SHIFT = (chip.spiBuffers?.swatch ?? 1).toString(2).length - 1;

export const SSD1306_SETUP = String.fromCharCode.apply(
  null,
  ([] as number[]).concat(
    [0xae], // off until the first screen is in
    [0xd5, 0x80, 0xa8, 0x3f, 0xd3, 0x00, 0x40], // clock, 64 rows, no offset
    [0x8d, 0x14], // charge pump
    [0x20, 0x01, 0x22, 0, 7], // column by column, each through all eight pages
    [flipX ? 0xa0 : 0xa1, flipY ? 0xc0 : 0xc8],
    [0xda, 0x12, 0x81, 0xcf, 0xd9, 0xf1, 0xdb, 0x40], // row wiring, contrast, drive levels
    [0xa4, profile.invert ? 0xa7 : 0xa6],
  ),
);
