// The part of Espruino that the firmware uses. sim/espruino/ implements the same calls.

declare class Pin {
  constructor(name: string);
  private readonly pin: never;
}

type Bytes = number | string | Uint8Array | ArrayBuffer | Bytes[] | { data: Bytes; count: number };

interface SpiBus {
  setup(options: { sck?: Pin; mosi?: Pin; miso?: Pin; baud?: number; mode?: number }): void;
  /** If the last argument is a pin, it is held low during the write. */
  write(...data: (Bytes | Pin)[]): void;
  send(data: Uint8Array, select: Pin): Uint8Array;
}

interface I2cBus {
  setup(options: { scl: Pin; sda: Pin; bitrate: number }): void;
  writeTo(address: number, ...data: Bytes[]): void;
}

interface ImageObject {
  width: number;
  height: number;
  bpp: number;
  buffer: string | Uint8Array | ArrayBuffer;
  palette?: Uint16Array;
  transparent?: number;
}

interface Graphics {
  buffer: ArrayBuffer;
  setColor(colour: number): Graphics;
  setBgColor(colour: number): Graphics;
  /** Both corners are included, as in `drawRect` and `setClipRect`. */
  fillRect(x1: number, y1: number, x2: number, y2: number): Graphics;
  drawRect(x1: number, y1: number, x2: number, y2: number): Graphics;
  drawLine(x1: number, y1: number, x2: number, y2: number): Graphics;
  drawCircle(x: number, y: number, radius: number): Graphics;
  fillCircle(x: number, y: number, radius: number): Graphics;
  setClipRect(x1: number, y1: number, x2: number, y2: number): Graphics;
  drawImage(image: string | ImageObject, x: number, y: number, options?: { scale: number }): Graphics;
  setFontCustom(bitmap: string, firstChar: number, widths: string | number, height: number): Graphics;
  setFontAlign(x: number, y: number): Graphics;
  /** With `solid`, a glyph's blank pixels take the background colour. */
  drawString(text: string | number, x: number, y: number, solid?: boolean): Graphics;
  stringWidth(text: string | number): number;
  /** These values swap x and y, so that the buffer holds the pixels column by column. */
  setRotation(quarterTurns: 3, reflect: true): Graphics;
  /**
   * The area that has changed, in the buffer's own coordinates whatever the rotation. After a draw that fell
   * wholly above the clip rectangle, `y2` can be less than `y1`.
   */
  getModified(reset: boolean): { x1: number; y1: number; x2: number; y2: number } | undefined;
  flip(): void;
}

declare const Graphics: {
  createArrayBuffer(
    width: number,
    height: number,
    bpp: number,
    options: { msb: boolean; buffer?: ArrayBuffer; vertical_byte?: true },
  ): Graphics;
};

interface WatchEvent {
  state: boolean;
  time: number;
}

declare function setWatch(
  callback: (event: WatchEvent) => void,
  pin: Pin,
  options: { edge: "both" | "falling"; debounce: number; repeat: boolean },
): number;
/** Clears every watch. */
declare function clearWatch(): void;
declare function pinMode(pin: Pin, mode: "input" | "input_pullup" | "input_pulldown"): void;
declare function digitalRead(pin: Pin): number;
/** From 0 to 1. */
declare function analogRead(pin: Pin): number;
declare function digitalWrite(pin: Pin, level: number | boolean): void;
declare function analogWrite(pin: Pin, duty: number, options: { freq: number; forceSoft?: boolean }): void;
declare function peek32(address: number): number;
declare function poke32(address: number, value: number): void;
declare const BTN1: Pin;

declare function setTimeout<Args extends unknown[]>(
  callback: (...args: Args) => void,
  ms: number,
  ...args: Args
): number;
declare function setInterval(callback: () => void, ms: number): number;
/** Clears intervals too. */
declare function clearTimeout(id: number): void;
/** The time in seconds. */
declare function getTime(): number;
/** Starts the board's program afresh. On Bangle.js it returns to the clock. */
declare function load(): void;
declare function print(value: unknown): void;

declare function require(module: "Storage"): {
  read(name: string, offset?: number, length?: number): string | undefined;
  write(name: string, data: string, offset?: number, size?: number): boolean;
  erase(name: string): void;
  list(pattern: RegExp): string[];
};
declare function require(module: "Flash"): {
  read(length: number, address: number): Uint8Array;
  erasePage(address: number): void;
};

declare function require(module: "Wifi"): { stopAP(): void };
declare function require(module: "TelnetServer"): { setOptions(options: { mode: "off" }): void };

declare const Serial1: { setConsole(forced: true): void };
/** Whether each radio is enabled at all, which lasts through a loss of power. */
declare const ESP32: { getState(): { Wifi: boolean; BLE: boolean } };
declare const NRF: { wake(): void; sleep(): void; on(event: "disconnect", callback: () => void): void };

/** The files in the program's own page of flash, which the boot code has found. */
declare const arcadeFiles: Record<string, string | undefined>;
declare const SPI: new () => SpiBus;
declare const global: {
  arcadeError?: string;
  /** An author's app on a watch sets this before it runs the shell: its name for each of Arcade's files, and for the log. */
  arcadeApp?: { files: Record<string, string | undefined>; log: string };
} & Record<string, { gfx?: Graphics }>;
declare const process: {
  on(event: "uncaughtException", callback: (error: unknown) => void): void;
};

declare const E: {
  CRC32(data: string): number;
  hwRand(): number;
  /** Where in memory a string's bytes lie. */
  getAddressOf(data: string, flat: true): number;
  memoryArea(address: number, length: number): string;
  on(event: "kill", callback: () => void): void;
  on(event: "errorFlag", callback: (flags: string[]) => void): void;
  toString(...data: Bytes[]): string;
  toUint8Array(data: Bytes): Uint8Array<ArrayBuffer>;
};

/** The built-in screen of Pixl.js and Bangle.js. */
declare const g: Graphics;
declare const Pixl: { setLCDPower(on: boolean): void };

interface BangleOptions {
  lockTimeout: number;
  backlightTimeout: number;
}

declare const Bangle: {
  on(event: "drag", callback: (finger: { x: number; y: number; b: number }) => void): void;
  on(event: "lock", callback: () => void): void;
  getOptions(): BangleOptions;
  setOptions(options: BangleOptions): void;
  setLocked(locked: boolean): void;
  setBacklight(on: boolean): void;
};
