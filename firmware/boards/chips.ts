// The chips, by the name that each has in `process.env.BOARD`.
import type { Chip } from "./chip.ts";

const range = (first: number, last: number): number[] =>
  first > last ? [] : [first].concat(range(first + 1, last));
const port = (letter: string, ...runs: number[][]): string[] =>
  runs.reduce((all, run) => all.concat(run)).map((number) => letter + number);

function takenBy(uses: Record<string, string[]>): Record<string, string> {
  const taken: Record<string, string> = {};
  Object.keys(uses).forEach((use) => uses[use].forEach((pin) => (taken[pin] = use)));
  return taken;
}

const ESP32: Chip = {
  title: "ESP32",
  installation: { imageChipId: 0, bootloaderAt: 0x1000, flashFrequency: "40m" },
  oldestFirmware: 27,
  storageBytes: 917504,
  pageBytes: 4096,
  storageAddress: 0x320000,
  saveHalfBytes: 8192,
  pictureBytes: 65536,
  ramBlocks: 3650,
  neededBlocks: { colour: 3600, mono: 3600 },
  shellBlocks: { colour: 2400, mono: 2100 },
  consoleBaud: 115200,
  radios: { hasTelnet: true, canDropBluetooth: true },
  spiBuffers: { band: 1024, swatch: 1024 },
  paysPerTransaction: true,
  pins: {
    names: port("D", range(0, 19), range(21, 23), range(25, 27), range(32, 39)),
    areNumbered: true,
    taken: takenBy({ "the USB console": ["D1", "D3"], "the flash chip": port("D", range(6, 11)) }),
    noWatch: port("D", range(6, 12)),
    inputOnly: port("D", range(34, 39)),
    noTone: ["D25", "D26"],
    analog: port("D", range(32, 39)),
    usualBuses: { spi: "SPI2", i2c: "I2C1" },
    busInputs: { SPI1: "D12", SPI2: "D19" },
  },
};

/** What the builds for Espressif's IDF 4 share. */
const IDF4: Chip = { ...ESP32, dropsFastInput: true, sleepsThroughPins: true };

const ESP32C3_IDF4: Chip = {
  ...IDF4,
  title: "ESP32-C3",
  installation: { imageChipId: 5, bootloaderAt: 0, flashFrequency: "80m" },
  radios: { hasTelnet: false, canDropBluetooth: false },
  pins: {
    names: port("D", range(0, 21)),
    areNumbered: true,
    taken: takenBy({
      "the flash chip": port("D", range(11, 17)),
      "the USB socket": ["D18", "D19"],
      "the serial console": ["D20", "D21"],
    }),
    analog: port("D", range(0, 4)),
    usualBuses: { spi: "SPI1", i2c: "I2C1" },
    busInputs: { SPI1: "D2" },
  },
};

const ESP32S3_IDF4: Chip = {
  ...IDF4,
  title: "ESP32-S3",
  radios: { hasTelnet: true, canDropBluetooth: false },
  installation: { imageChipId: 9, bootloaderAt: 0, flashFrequency: "80m" },
  // Before 2v29 its console does not answer on the chip's own USB socket.
  oldestFirmware: 29,
  pins: {
    names: port("D", range(0, 21), range(26, 48)),
    areNumbered: true,
    taken: takenBy({
      "the USB socket": ["D19", "D20"],
      "the flash chip": port("D", range(26, 32)),
      "the serial console": ["D43", "D44"],
    }),
    // Espruino refuses the first run here as it does on the ESP32, and has events for only 40 pins.
    noWatch: port("D", range(6, 12), range(40, 48)),
    // Espruino lists no analog pin for this chip.
    usualBuses: { spi: "SPI1", i2c: "I2C1" },
    busInputs: { SPI1: "D13" },
  },
};

const PICO_R1_3: Chip = {
  title: "Espruino Pico",
  oldestFirmware: 25,
  storageBytes: 49152,
  pageBytes: 16384,
  saveHalfBytes: 8192,
  pictureBytes: 9000,
  isTokenised: true,
  // ST does not promise this page, but Espruino lists it as free and its own FlashEEPROM module uses it.
  programPage: { address: 0x08060000, bytes: 131072 },
  ramBlocks: 5100,
  neededBlocks: { colour: 4700, mono: 2900 },
  shellBlocks: { colour: 2500, mono: 2100 },
  // Its console is USB itself, which takes any speed.
  consoleBaud: 115200,
  oversleeps: true,
  spiBuffers: { band: 2046, swatch: 64 },
  pins: {
    names: port("A", range(0, 8), [10]).concat(port("B", [1], range(3, 10), range(13, 15))),
    taken: takenBy({ "the console when USB is unplugged": ["B6", "B7"] }),
    internal: ["BTN1"],
    noTone: ["A4"],
    analog: port("A", range(0, 7)).concat("B1"),
    watchesByNumber: true,
    buses: {
      SPI1: [
        ["A5", "B3"],
        ["A7", "B5"],
        ["A6", "B4"],
      ],
      SPI2: [["B10", "B13"], ["B15"], ["B14"]],
      I2C1: [["B8"], ["B9"]],
      I2C2: [["B10"], ["B3"]],
      I2C3: [["A8"], ["B4"]],
    },
  },
};

const PIXLJS: Chip = {
  title: "Pixl.js",
  oldestFirmware: 25,
  storageBytes: 36864,
  pageBytes: 4096,
  saveHalfBytes: 4096,
  pictureBytes: 588,
  isTokenised: true,
  ramBlocks: 2950,
  neededBlocks: { colour: 2450, mono: 2450 },
  shellBlocks: { colour: 1900, mono: 1900 },
  mostNestedCalls: 15,
  consoleBaud: 9600,
  howToWireConsole: "wire a USB serial adapter to D0 and D1 (its own USB socket is power only)",
  bluetoothName: "Pixl.js",
  pins: {
    names: port("D", range(0, 13)).concat(port("A", range(0, 5)), port("BTN", range(1, 4))),
    buttons: port("BTN", range(1, 4)),
    taken: takenBy({ "the serial console": ["D0", "D1"] }),
  },
};

const BANGLEJS2: Chip = {
  title: "Bangle.js 2",
  oldestFirmware: 25,
  storageBytes: 8388608,
  pageBytes: 4096,
  saveHalfBytes: 8192,
  pictureBytes: 65536,
  ramBlocks: 12000,
  neededBlocks: { colour: 4000, mono: 4000 },
  shellBlocks: { colour: 4000, mono: 4000 },
  bluetoothName: "Bangle.js",
  isWatch: true,
  pins: { names: ["BTN1"], buttons: ["BTN1"] },
};

export const CHIPS = { ESP32, ESP32C3_IDF4, ESP32S3_IDF4, PICO_R1_3, PIXLJS, BANGLEJS2 };
export type ChipName = keyof typeof CHIPS;
