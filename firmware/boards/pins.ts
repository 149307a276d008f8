import type { ChipName } from "./profile.ts";

export interface ChipPins {
  names: string[];
  /** Pins that reach no header, and so are not for a profile to use. */
  internal?: string[];
  /** Pins that the board itself needs, and what for. */
  taken?: Record<string, string>;
  noWatch?: string[];
  /** These can drive nothing, and have no pull-up. */
  inputOnly?: string[];
  /** Where `analogWrite` makes no square wave. */
  noTone?: string[];
  /** Whether pins with the same number share one interrupt, so that only one of them can be watched. */
  watchesByNumber?: boolean;
  /** Each bus's possible clock pins and data pins. Without this, any pins will do. */
  buses?: Record<string, [clock: string[], data: string[]]>;
  /** The pin that a bus claims for its input, wired or not. */
  busInputs?: Record<string, string>;
}

const range = (first: number, last: number): number[] =>
  first > last ? [] : [first].concat(range(first + 1, last));
const port = (letter: string, ...runs: number[][]): string[] =>
  runs.reduce((all, run) => all.concat(run)).map((number) => letter + number);

function takenBy(uses: Record<string, string[]>): Record<string, string> {
  const taken: Record<string, string> = {};
  Object.keys(uses).forEach((use) => uses[use].forEach((pin) => (taken[pin] = use)));
  return taken;
}

export const PINS: Record<ChipName, ChipPins> = {
  ESP32: {
    names: port("D", range(0, 19), range(21, 23), range(25, 27), range(32, 39)),
    taken: takenBy({ "the USB console": ["D1", "D3"], "the flash chip": port("D", range(6, 11)) }),
    noWatch: port("D", range(6, 12)),
    inputOnly: port("D", range(34, 39)),
    noTone: ["D25", "D26"],
    busInputs: { SPI1: "D12", SPI2: "D19" },
  },
  PICO_R1_3: {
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
  PIXLJS: {
    names: port("D", range(0, 13)).concat(port("A", range(0, 5)), port("BTN", range(1, 4))),
    taken: takenBy({ "the serial console": ["D0", "D1"] }),
  },
  BANGLEJS2: { names: ["BTN1"] },
};
