import type { ChipName } from "./profile.ts";

export interface ChipPins {
  names: string[];
  noWatch: string[];
  /** Where `analogWrite` gives a voltage and not a square wave. */
  noTone: string[];
  /** Whether pins with the same number share one interrupt, so that only one of them can be watched. */
  watchesByNumber: boolean;
}

const port = (letter: string, numbers: number[]): string[] => numbers.map((number) => letter + number);
const range = (first: number, last: number): number[] =>
  first > last ? [] : [first].concat(range(first + 1, last));

export const PINS: Record<ChipName, ChipPins> = {
  ESP32: {
    names: port("D", range(0, 39)),
    noWatch: port("D", range(6, 12)),
    noTone: ["D25", "D26"],
    watchesByNumber: false,
  },
  PICO_R1_3: {
    names: port("A", range(0, 8).concat(10)).concat(port("B", range(0, 10).concat(range(12, 15)))),
    noWatch: [],
    noTone: [],
    watchesByNumber: true,
  },
  PIXLJS: {
    names: port("D", range(0, 13)).concat(port("A", range(0, 5)), port("BTN", range(1, 4))),
    noWatch: [],
    noTone: [],
    watchesByNumber: false,
  },
  BANGLEJS2: { names: ["BTN1"], noWatch: [], noTone: [], watchesByNumber: false },
};
