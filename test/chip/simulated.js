import { countBursts } from "../../sim/espruino/bytes.ts";
import { Handheld } from "../support/handheld.js";

/** What an ESP32 takes to start each part of a write. */
const TRANSACTION_MS = 0.04;
const LONGEST_WORK_MS = 30_000;
/** An I2C byte has an acknowledgement, and each transfer starts with an address. */
const I2C_BITS = 9;
/** The period of the idle timer that keeps a C3 or S3 alert, which is no work. */
const ALERT_MS = 8;
/** MUSIC_TIMER and SOUND_TIMER of src/platform/clock.ts. */
const NOTE_TIMERS = [8, 11];

/** The rate that the built display driver asks of its bus. */
function busRate({ files, profile }) {
  const [, rate] = files.map(({ data }) => /(?:baud|bitrate):([\de]+)/.exec(data)).find(Boolean) ?? [];
  if (!rate) throw new Error(`The build for ${profile.name} does not state its bus's rate.`);
  return Number(rate);
}

/** A simulated handheld with the calls of a Chip. It has no CPU time, so its `work` is the bus's time. */
export class Simulated extends Handheld {
  bursts = [];
  work = [];

  get now() {
    return this.board.clock.now;
  }

  /** Changes whenever something has been drawn. */
  get revision() {
    return this.board.revision;
  }

  /** Starts to fill `bursts` and `work`. */
  meterBus() {
    const { profile } = this.build;
    const bitsPerMs = busRate(this.build) / 1000;
    const record = this.board.onBus;
    this.board.onBus = (bytes, target, parts) => {
      const { length } = bytes;
      record?.(bytes, target, parts);
      if (target === profile.pins.touchCs) return;
      const bits = profile.bus.startsWith("I2C") ? (length + 1) * I2C_BITS : length * 8;
      const transactions = parts ? countBursts(parts) : 1;
      const span = { start: this.now, end: this.now + bits / bitsPerMs + transactions * TRANSACTION_MS };
      this.work.push(span);
      this.bursts.push({ ...span, size: length, transactions });
    };
    return this;
  }

  files() {
    return this.board.storage.files;
  }

  get asleep() {
    return true;
  }

  /** Runs until no timer but those of the piezo has fired for `quietMs`. */
  rest(quietMs) {
    const { clock } = this.board;
    const from = clock.now;
    const isWorkDue = ({ due, interval, args }) =>
      interval !== ALERT_MS && !NOTE_TIMERS.includes(args[0]) && due <= clock.now + quietMs;
    while ([...clock.timers.values()].some(isWorkDue)) {
      if (clock.now - from > LONGEST_WORK_MS) throw new Error(`The board never rests for ${quietMs} ms.`);
      this.advance(Math.max(0, clock.nextDue() - clock.now));
    }
    return this.advance(quietMs);
  }
}
