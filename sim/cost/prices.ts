// The microseconds that each item of work takes on each chip.
import type { ChipName } from "../../firmware/boards/chips.ts";
import { FITTED } from "./fitted.ts";
import { ITEMS, type Work } from "./work.ts";

type Prices = Partial<Work>;

/** What the emulated chips are given, and so is not fitted. */
export const GIVEN = {
  PICO_R1_3: { wireMicrosecond: 1, flashPageErased: 250_000 },
  PIXLJS: { flashPageErased: 85_000 },
} satisfies Record<string, Prices>;

const PICO: Prices = { ...FITTED.PICO_R1_3, ...GIVEN.PICO_R1_3 };
const PIXL: Prices = {
  // No mono drill scales an image, so this is the Pico's price at a slower clock.
  scaledPixelRead: ((PICO.scaledPixelRead ?? 0) * 84) / 64,
  ...FITTED.PIXLJS,
  ...GIVEN.PIXLJS,
};

/**
 * Its clock is faster than a Pico's, but its Espruino is built with -Og and runs from external flash. SPI is sent by
 * DMA, in a blocking transaction for each part. The erase is a typical one for such a flash chip.
 */
const ESP32: Prices = { ...PICO, spiTransaction: 40, spiByte: 0, flashPageErased: 45_000 };

/** It has the CPU of a Pixl.js. A pixel has three bits, and a changed row goes to the screen whole: 68 bytes at 4 MHz. */
const BANGLE: Prices = {
  ...PIXL,
  colourPixelFilled: PIXL.monoPixelFilled,
  colourPixelSet: PIXL.monoPixelSet,
  pixelFlipped: 0,
  rowFlipped: 136,
};

const PRICES: Record<ChipName, Prices> = {
  PICO_R1_3: PICO,
  PIXLJS: PIXL,
  ESP32,
  ESP32C3_IDF4: ESP32,
  ESP32S3_IDF4: ESP32,
  BANGLEJS2: BANGLE,
};

/** Whether the chip has borrowed its prices from another, and nothing has been run to check them. */
export const isEstimate = (chip: ChipName): boolean => !(chip in FITTED);

export const millisecondsOf = (work: Work, chip: ChipName): number =>
  ITEMS.reduce((sum, item) => sum + work[item] * (PRICES[chip][item] ?? 0), 0) / 1000;
