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
  oldestFirmware: 27,
  storageBytes: 917504,
  saveLogBytes: 8160,
  ramBlocks: 2500,
  neededBlocks: { colour: 2400, mono: 2400 },
  howToFreeRam:
    "Typing ESP32.enableBLE(false) in the Espruino IDE frees about 1,800 by switching Bluetooth off, but it also erases .bootcde and restarts the board, and it has left one firmware build restarting for ever (docs/flashing.md says more)",
  consoleBaud: 115200,
  loadsColdFunctions: true,
  spiBuffers: { band: 640, swatch: 128 },
  pins: {
    names: port("D", range(0, 19), range(21, 23), range(25, 27), range(32, 39)),
    areNumbered: true,
    taken: takenBy({ "the USB console": ["D1", "D3"], "the flash chip": port("D", range(6, 11)) }),
    noWatch: port("D", range(6, 12)),
    inputOnly: port("D", range(34, 39)),
    noTone: ["D25", "D26"],
    busInputs: { SPI1: "D12", SPI2: "D19" },
  },
};

const PICO_R1_3: Chip = {
  title: "Espruino Pico",
  oldestFirmware: 25,
  storageBytes: 49152,
  saveLogBytes: 3072,
  ramBlocks: 5100,
  neededBlocks: { colour: 4400, mono: 2800 },
  // Its console is USB itself, which takes any speed.
  consoleBaud: 115200,
  oversleeps: true,
  spiBuffers: { band: 2046, swatch: 64 },
  pins: {
    names: port("A", range(0, 8), [10]).concat(port("B", [1], range(3, 10), range(13, 15))),
    taken: takenBy({ "the console when USB is unplugged": ["B6", "B7"] }),
    internal: ["BTN1"],
    noTone: ["A4"],
    watchesByNumber: true,
    buses: {
      SPI1: [
        ["A5", "B3"],
        ["A7", "B5"],
      ],
      SPI2: [["B10", "B13"], ["B15"]],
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
  saveLogBytes: 3072,
  ramBlocks: 2950,
  neededBlocks: { colour: 2450, mono: 2450 },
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
  saveLogBytes: 8160,
  ramBlocks: 12000,
  neededBlocks: { colour: 4000, mono: 4000 },
  bluetoothName: "Bangle.js",
  isWatch: true,
  pins: { names: ["BTN1"], buttons: ["BTN1"] },
};

export const CHIPS = { ESP32, PICO_R1_3, PIXLJS, BANGLEJS2 };
export type ChipName = keyof typeof CHIPS;
