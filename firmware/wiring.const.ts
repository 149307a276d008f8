import { halfStrideOf } from "./boards/chip";
import { CHIPS } from "./boards/chips";
import { DISPLAYS } from "./boards/displays";
import { axesOf, offsetsOf, oledBasics } from "./boards/orientation";
import { BUTTON_NAMES, hasChords, sharesBus, toneLenderOf, type PinRole } from "./boards/profile";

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
export const SLEEPS_THROUGH_PINS = !!chip.sleepsThroughPins;
export const HAS_RADIOS = !!chip.radios;
export const HAS_TELNET = !!chip.radios?.hasTelnet;
export const SHOWS_CONSOLE = !!display.showsConsole;
export const HAS_OWN_FRAME = display.driver !== "built-in";
export const HAS_CHORDS = hasChords(profile);

export const HAS_PROGRAM_PAGE = !!chip.programPage;
export const PAGE_BYTES = chip.pageBytes;
export const STORAGE_ADDRESS = chip.storageAddress ?? 0;
export const SAVE_HALF_BYTES = chip.saveHalfBytes;
export const HALF_STRIDE = halfStrideOf(chip);

export const SPI_BUS = named<SpiBus>(profile.bus);
export const SPI_BAUD = profile.baud ?? 10000000;
export const SPI_MODE = display.spiMode ?? 0;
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
const toneLender = toneLenderOf(profile);
export const BORROWS_TONE = !!toneLender;
export const TONE_PIN = named<Pin>(toneLender ?? profile.pins.piezo);
/** The address of an ESP32's GPIO_FUNCn_OUT_SEL_CFG_REG, which chooses the signal that pin n puts out. */
const selectorOf = (name = "D0"): number => 0x3ff44530 + 4 * Number(name.slice(1));
export const [PIEZO_SELECTOR, TONE_SELECTOR] = [selectorOf(profile.pins.piezo), selectorOf(toneLender)];
export const HAS_CS = !!CS;
export const HAS_RST = !!RST;
export const HAS_BACKLIGHT = !!BACKLIGHT;
const heldAt = (level: number, names: string[] = []): [Pin, number][] =>
  names.map((name) => [named(name), level]);
const unusedLeds = heldAt(1, profile.unusedLeds).concat(heldAt(0, profile.unusedLedsLitHigh));
/** Each pin, with the level at which its LED is dark. */
export const UNUSED_LEDS = BUILD.mark.madeOnCall(unusedLeds);
export const HAS_UNUSED_LEDS = unusedLeds.length > 0;

export const HAS_XPT2046 = profile.touch === "xpt2046";
export const TOUCH_SCK = pin("touchSck");
export const TOUCH_MOSI = pin("touchMosi");
export const TOUCH_MISO = pin("touchMiso");
export const TOUCH_CS = pin("touchCs");
export const TOUCH_IRQ = pin("touchIrq");
export const HAS_TOUCH_IRQ = !!TOUCH_IRQ;
export const SHARES_BUS = sharesBus(profile);

export const STICK_X = pin("stickX");
export const STICK_Y = pin("stickY");
export const HAS_STICK = !!STICK_X;
export const STICK_X_SIGN = profile.flipStickX ? -1 : 1;
export const STICK_Y_SIGN = profile.flipStickY ? -1 : 1;

/** By button number. */
export const BUTTON_PINS: (Pin | undefined)[] = BUTTON_NAMES.map(pin);
while (BUTTON_PINS.length && !BUTTON_PINS[BUTTON_PINS.length - 1]) BUTTON_PINS.pop();
export const HAS_SHORTCUTS = !!(profile.pins.x || profile.pins.y);
export const HAS_BUTTONS = BUTTON_PINS.length > 0;
/** Built-in buttons read 1 when pressed. Ours go to ground, and read 0. */
export const BUILT_IN_BUTTONS = !!chip.pins.buttons;

export const { x: OFFSET_X, y: OFFSET_Y } = offsetsOf(profile);
export const HAS_OFFSET = OFFSET_X + OFFSET_Y > 0;
/** For each command, the count of its parameters, its code and the parameters. Arrays would cost far more RAM. */
export const SPI_START_UP = display.startUp
  .map((bytes) => String.fromCharCode(bytes.length - 1, ...bytes))
  .join("");

export const PAYS_PER_TRANSACTION = !!chip.paysPerTransaction;
export const { band: BAND_PIXELS, swatch: SWATCH_PIXELS } = chip.spiBuffers ?? { band: 0, swatch: 1 };
/** Such a swatch needs no buffer of its own, but has to be painted afresh each time. */
export const SWATCH_IS_BAND = SWATCH_PIXELS === BAND_PIXELS;
export const SWATCH_SHIFT = SWATCH_PIXELS.toString(2).length - 1;

export const I2C_START_UP = String.fromCharCode(...oledBasics(profile));
export const IS_PAGED = !!display.isPaged;
export const FIRST_COLUMN = display.firstColumn ?? 0;
/**
 * Whether the frame's x and y are swapped. A paged controller's frame has its columns along x, and any other
 * has them along y, so that a stretch of columns is one run of bytes.
 */
export const FRAME_IS_SWAPPED = axesOf(profile).xIsRow === IS_PAGED;
