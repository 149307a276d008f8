// Counts the instructions of operations played on our built firmware.
import assert from "node:assert/strict";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { BUTTON_NAMES } from "../../firmware/boards/profile.ts";
import { countInstructions } from "../support/replay.js";
import { mean } from "./peer.js";

/** Bangle.js 2's screen, a 16-bit buffer in memory, and the ESP32's buttons. */
const buttons = Object.fromEntries(
  BUTTON_NAMES.map((name) => [name, loadProfile("esp32-ssd1306").pins[name]]),
);
export const IN_MEMORY = {
  name: "in-memory",
  chip: "ESP32",
  display: "banglejs2",
  runsFromRam: true,
  pins: buttons,
};

/** Plays, noting which steps of the tape belong to which operation. */
export class Measured {
  operations = [];

  constructor(handheld) {
    this.handheld = handheld;
  }

  /** The operation must change the screen, unless it `mayShowNothing`. */
  measure(name, steps, mayShowNothing) {
    const { handheld } = this;
    const [from, screen, bytes] = [
      handheld.tape.length,
      handheld.screenHash(),
      handheld.board.meters.busBytes,
    ];
    handheld.do(steps);
    assert(mayShowNothing || handheld.screenHash() !== screen, `${name} drew nothing`);
    this.operations.push({
      name,
      from,
      to: handheld.tape.length,
      bytes: handheld.board.meters.busBytes - bytes,
    });
  }

  async results() {
    const costs = await countInstructions(this.handheld);
    const results = {};
    for (const [name, group] of groupByName(this.operations)) {
      const counts = group.map(({ from, to }) =>
        costs
          .slice(from, to)
          .flat()
          .reduce((sum, count) => sum + count),
      );
      results[name] = {
        mean: mean(counts),
        worst: Math.max(...counts),
        bytes: Math.max(...group.map(({ bytes }) => bytes)),
      };
    }
    return results;
  }
}

const groupByName = (items) =>
  [...new Set(items.map(({ name }) => name))].map((name) => [
    name,
    items.filter((item) => item.name === name),
  ]);
