// What the build, the flasher and the simulator need to know of a chip. chips.ts has the figures.

export interface ChipPins {
  names: string[];
  /** Whether the pin D13 may also be called 13, G13, IO13 or GPIO13, as it is printed on the board. */
  areNumbered?: boolean;
  /** Pins that reach no header, and so are not for a profile to use. */
  internal?: string[];
  /** The board's own buttons, which read 1 when pressed. A board that has these takes no others. */
  buttons?: string[];
  /** Pins that the board itself needs, and what for. */
  taken?: Record<string, string>;
  noWatch?: string[];
  /** These can drive nothing, and have no pull-up. */
  inputOnly?: string[];
  /** Where `analogWrite` makes no square wave. */
  noTone?: string[];
  /** Where `analogRead` works. */
  analog?: string[];
  /** Whether pins with the same number share one interrupt, so that only one of them can be watched. */
  watchesByNumber?: boolean;
  /** Each bus's possible pins for its clock, its data and its input. Without this, any pins will do. */
  buses?: Record<string, [clock: string[], data: string[], input?: string[]]>;
  /** The buses that a display takes where any pins will do. */
  usualBuses?: { spi: string; i2c: string };
  /** The pin that a bus claims for its input, wired or not. */
  busInputs?: Record<string, string>;
}

/** How Espruino gets onto an Espressif chip, which is sold without it. */
export interface Installation {
  /** The chip's number in the header of a firmware image. */
  imageChipId: number;
  /** Where the bootloader starts. The partition table is at 0x8000, and Espruino at 0x10000. */
  bootloaderAt: number;
  flashFrequency: "40m" | "80m";
}

/** From the start of one half of the saves to the start of the other. */
export const halfStrideOf = ({ saveHalfBytes, pageBytes }: Chip): number =>
  Math.max(saveHalfBytes, pageBytes);

export interface Chip {
  title: string;
  installation?: Installation;
  /** The oldest Espruino that we support, as the NN of 2vNN. */
  oldestFirmware: number;
  storageBytes: number;
  /** The smallest part of Storage that can be erased. The saves have whole ones, except on a watch. */
  pageBytes: number;
  /** Where Storage lies in flash, if a program reads it at another address. */
  storageAddress?: number;
  /** How much each of the saves' two halves holds. */
  saveHalfBytes: number;
  /** The most that the sliding puzzle's picture may take. */
  pictureBytes: number;
  /** A page of flash outside Storage, which then holds the program. */
  programPage?: { address: number; bytes: number };
  /** Whether keywords and operators are stored as one byte each. See toolchain/formats/tokens.ts. */
  isTokenised?: boolean;
  /** In all. An ESP32 gets what its radios leave, and this is what we count on with Bluetooth off. */
  ramBlocks: number;
  /** The free blocks that the games need, by the kind of display. `flash` checks them. */
  neededBlocks: { colour: number; mono: number };
  /** The most blocks that the shell takes beside a game, in its menus and as it saves. */
  shellBlocks: { colour: number; mono: number };
  /** Where the stack is short: how many calls of JavaScript it holds, one inside the other. */
  mostNestedCalls?: number;

  /** The speed of its serial console. A board without one is reached by Bluetooth alone. */
  consoleBaud?: number;
  /** Whether that console drops what overflows its buffer of 128 bytes, and has no way to ask for a pause. */
  dropsFastInput?: boolean;
  /** How to reach the serial console, if not through the board's own USB socket. */
  howToWireConsole?: string;
  /** What the name that it advertises over Bluetooth starts with. */
  bluetoothName?: string;

  /** A watch runs the games as one app among others, and manages its own screen. */
  isWatch?: boolean;
  /** Whether its timers can fire late on batteries. See firmware/pico-timers.ts. */
  oversleeps?: boolean;
  /** Whether it sleeps through a press, until its next timer is due or for 50 ms. */
  sleepsThroughPins?: boolean;
  /** Espruino starts an open WiFi access point and a Bluetooth console on these chips. See firmware/radios.ts. */
  radios?: {
    hasTelnet: boolean;
    /** Whether switching Bluetooth off for good is known to be safe. It has left one other build restarting for ever. */
    canDropBluetooth: boolean;
  };
  /**
   * The buffers for an SPI display, in pixels. Text and pictures are drawn in the band. An area of one colour is sent as a
   * swatch over and over, whose size is a power of two. Larger ones take more RAM, and make fewer bursts on the bus.
   */
  spiBuffers?: { band: number; swatch: number };
  /** Each number, string and repeat in an SPI write is a slow transaction of its own, so it pays to join them. */
  paysPerTransaction?: boolean;
  pins: ChipPins;
}
