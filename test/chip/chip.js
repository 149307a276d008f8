// A handheld whose board runs its own firmware in the emulator. Its calls are those of support/handheld.js.
import { nodeRealm } from "../../cli/node-realm.ts";
import { flashedBoard } from "../../sim/flash.ts";
import { Oled, OLED_MODELS } from "../../sim/chips/oled.ts";
import { Tft } from "../../sim/chips/tft.ts";
import { tftModelOf } from "../../sim/chips/tft-models.ts";
import { panelOf } from "../../sim/circuit.ts";
import { showsText } from "../support/read-screen.js";
import { savedIn, saveFiles } from "../support/saves.js";
import { PICO_SET_UPS } from "../support/set-ups.js";
import { Emulator } from "./emulator.js";
import { Firmware } from "./firmware.js";
import { St7567 } from "./st7567.js";

export const CHIP_BOARDS = ["pico-ili9341", "pico-ssd1306", "pixljs"];
/** These are timed by the benchmark too. */
export const OTHER_CHIP_BOARDS = PICO_SET_UPS.map(({ name }) => name);

/** A wake-up with fewer instructions is Espruino's own housekeeping, and runs none of the program. */
const LEAST_WORK = 12_000;
/** A wake-up that sets the piezo, draws nothing and is no longer than this has only played a note. */
const LONGEST_NOTE_MS = 7;
/** The two buttons of a chord never close at the same instant. */
const EDGE_MS = 0.2;
const LONGEST_WORK_MS = 30_000;
/** Longer than the waits of a display's start-up, even with late timers. */
const BOOT_QUIET_MS = 400;
/** As hex, it fits the emulator's line. */
const MOST_TYPED = 512;
/** The bits of Espruino's `jsErrorFlags`, from the lowest. */
const ERROR_FLAGS = [
  "FIFO_FULL",
  "BUFFER_FULL",
  "CALLBACK",
  "LOW_MEMORY",
  "MEMORY",
  "MEMORY_BUSY",
  "UART_OVERFLOW",
];

function displayOf(profile, dc, now) {
  if (profile.display in OLED_MODELS) return new Oled(OLED_MODELS[profile.display], {}, panelOf(profile));
  // The emulator reports neither CS nor the bus's mode.
  const wiring = { dc, cs: { output: false } };
  return profile.bus ? new Tft(tftModelOf(profile), wiring, panelOf(profile), now) : new St7567(dc);
}

export class Chip {
  /** Since the first boot: the formats of the exceptions that Espruino raised, and the flash pages erased. */
  exceptions = [];
  erases = 0;
  /** What has been sent to a console that is not the screen. */
  console = "";
  /** Called after each burst on the display's bus. */
  onBus;
  /** Called as flash changes: with `{ address, size }` for a page that is erased, and `{ address, word }` for a write. */
  onFlash;
  /** Whether a Pixl.js finds a serial adapter at power-on, and so takes its console off the screen. */
  hasAdapter = false;
  #emulator;
  #typed = 0;
  #worst = { freeBlocks: Infinity, stackBytes: Infinity, flags: 0 };

  /** `saves` is `{ name: value }`, and `files` a Map of files that replace the flashed ones. It is not yet on. */
  constructor(
    build,
    { seed = 1, saves = {}, files = new Map(), isCompacted = false, bootQuietMs = BOOT_QUIET_MS } = {},
  ) {
    this.build = build;
    this.seed = seed;
    this.bootQuietMs = bootQuietMs;
    this.firmware = Firmware.of(build.profile.chip);
    this.board = flashedBoard(build, nodeRealm, seed, saveFiles(saves, build));
    this.flash = this.firmware.flashWith(
      new Map([...this.board.storage.files, ...files]),
      this.board.flash.programPage,
      isCompacted,
    );
  }

  /** Cuts the power if it is on, and runs until the first screen is at rest. */
  boot() {
    this.powerOff();
    /** Since this boot, in its milliseconds: `{ start, end, isNote }` of each time that the program ran. */
    this.work = [];
    /** The same for each burst on the bus, with its `size`. */
    this.bursts = [];
    this.now = 0;
    this.#emulator = new Emulator(
      this.flash,
      { ...this.firmware.settings, SEED: this.seed, HAS_ADAPTER: Number(this.hasAdapter) },
      this.#listeners(),
    );
    return this.rest(this.bootQuietMs);
  }

  powerOff() {
    if (!this.#emulator) return;
    try {
      this.memory();
      this.flash = this.#emulator.readFlash();
    } finally {
      this.#emulator.close();
      this.#emulator = undefined;
    }
  }

  #listeners() {
    const dc = { output: false };
    let hasSetTone = false;
    this.display = displayOf(this.build.profile, dc, () => this.bursts.at(-1).start);
    return {
      bus: (kind, start, end, hex) => {
        const bytes = Buffer.from(hex, "hex");
        this.bursts.push({ start: Number(start), end: Number(end), size: bytes.length });
        dc.output = kind === "data";
        if (kind === "i2c") this.display.receive(bytes);
        else this.display.transfer(bytes);
        this.onBus?.();
      },
      tone: () => (hasSetTone = true),
      awake: (start, end, instructions) => {
        const isNote = hasSetTone && end - start <= LONGEST_NOTE_MS && !(this.bursts.at(-1)?.end > start);
        if (instructions >= LEAST_WORK) this.work.push({ start: Number(start), end: Number(end), isNote });
        hasSetTone = false;
      },
      console: (code) => (this.console += String.fromCharCode(code)),
      typed: (count) => (this.#typed = Number(count)),
      exception: (...words) => this.exceptions.push(words.join(" ")),
      erased: (address, size) => {
        this.erases++;
        this.onFlash?.({ address: Number(address), size: Number(size) });
      },
      wrote: (address, word) => this.onFlash?.({ address: Number(address), word: Number(word) }),
      spent: (address, cycles) => this.blockCycles.push({ address: Number(address), cycles: Number(cycles) }),
      memory: (freeBlocks, stackBytes, flags) => {
        this.#worst = {
          freeBlocks: Math.min(this.#worst.freeBlocks, freeBlocks),
          stackBytes: Math.min(this.#worst.stackBytes, stackBytes),
          flags: this.#worst.flags | flags,
        };
      },
      done: (now, asleep) => {
        this.now = Number(now);
        this.asleep = asleep === "1";
      },
    };
  }

  advance(ms) {
    this.#emulator.send(`run ${ms}`);
    return this;
  }

  /** Runs until the program has done nothing but play notes for `quietMs`. */
  rest(quietMs) {
    const from = this.now;
    for (let wait = quietMs; wait > 0;) {
      if (this.now - from > LONGEST_WORK_MS) throw new Error(`The board never rests for ${quietMs} ms.`);
      this.advance(Math.max(wait, 1));
      const quietSince = Math.max(from, this.work.findLast(({ isNote }) => !isNote)?.end ?? 0);
      // A CPU that is awake may only be keeping house, so it is looked at again soon.
      wait = this.asleep ? quietSince + quietMs - this.now : Math.min(quietMs, 10);
    }
    return this;
  }

  /** Every button pulls its pin low. */
  setButton(name, pressed) {
    for (const part of this.board.partsOf(name)) {
      const pin = this.firmware.target.pinNumber(this.build.profile.pins[part]);
      this.#emulator.send(`pin ${pin} ${pressed ? 0 : 1}`);
      this.advance(EDGE_MS);
    }
    return this;
  }

  /** Returns the end of the text, for which the console has no room yet. */
  type(text) {
    this.#emulator.send(`type ${Buffer.from(text.slice(0, MOST_TYPED), "latin1").toString("hex")}`);
    return text.slice(this.#typed);
  }

  /** Changes whenever something has been drawn. */
  get revision() {
    return this.bursts.length;
  }

  picture() {
    return this.display.picture();
  }

  shows(text) {
    return showsText(this.picture(), text);
  }

  /** What Storage holds now, as a Map. */
  files() {
    return this.firmware.filesIn(this.#emulator?.readFlash() ?? this.flash);
  }

  saved(name) {
    return savedIn(this.files(), name, this.build);
  }

  /** The worst since the first boot: free blocks after a collection, untouched stack, and error flags. */
  memory() {
    this.#emulator?.send("memory");
    const { flags, ...least } = this.#worst;
    return { ...least, flags: ERROR_FLAGS.filter((_, bit) => (flags >> bit) & 1) };
  }

  /** The cycles since the last call, as `{ address, cycles }` for each run of instructions. */
  takeProfile() {
    this.blockCycles = [];
    this.#emulator.send("profile");
    return this.blockCycles;
  }
}
