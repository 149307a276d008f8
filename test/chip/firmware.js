// A board's own Espruino firmware, read from its ELF file, and the flash that holds it beside Storage.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { LOG_FILE } from "../../toolchain/formats/saves/stored.ts";
import { storageImage } from "../support/interpreter.js";

const FLASH_BYTES = 0x80000;
const FILE_HEADER_BYTES = 32;
const ERASED_WORD = 0xffffffff;

/** From Espruino's boards/PICO_R1_3.py and PIXLJS.py. A reference to a block is as wide as their count needs. */
const TARGETS = {
  PICO_R1_3: {
    variable: "PICO_ELF",
    storageStart: 0x4000,
    stackEndSymbol: "_end",
    settings: { IS_NRF52: 0, REFERENCE_MASK: 0x1fff },
    pinNumber: (name) => "ABC".indexOf(name[0]) * 16 + Number(name.slice(1)),
  },
  PIXLJS: {
    variable: "PIXL_ELF",
    storageStart: 0x6d000,
    stackEndSymbol: "end",
    settings: { IS_NRF52: 1, REFERENCE_MASK: 0xfff },
    pinNumber: (name) => ({ BTN1: 23, BTN2: 21, BTN3: 22, BTN4: 24 })[name],
  },
};

/** What emulator/espruino.c looks at. */
const PROBED = [
  "jsVars",
  "lex",
  "jsVarFirstEmpty",
  "isMemoryBusy",
  "jsErrorFlags",
  "jsvGarbageCollect",
  "jsvNewWithFlags",
  "jsExceptionHere",
  "jshTransmit",
  "jswrap_io_analogWrite",
  "jswrap_io_digitalWrite",
  "jshPushIOCharEvents",
  "consoleDevice",
  "ioHead",
  "ioTail",
];

function binutils(tool, ...args) {
  try {
    return execFileSync(`arm-none-eabi-${tool}`, args, { encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(
      error.code === "ENOENT"
        ? `arm-none-eabi-${tool} was not found. Install Debian's binutils-arm-none-eabi.`
        : `${args.at(-1)} is not an ARM ELF file. Name the board's firmware, as docs/chip.md says.`,
    );
  }
}

/** In order of address. */
function symbolsOf(elf) {
  return [...binutils("nm", "-n", elf).matchAll(/^(\w+) \w (.+)$/gm)].map(([, address, name]) => ({
    name,
    address: parseInt(address, 16),
  }));
}

/** What the ELF puts in flash, in order of address. */
function segmentsOf(elf) {
  const file = readFileSync(elf);
  return [...binutils("readelf", "-lW", elf).matchAll(/^ +LOAD +(\w+) +\w+ +(\w+) +(\w+)/gm)]
    .map((fields) => fields.slice(1).map(Number))
    .map(([offset, address, size]) => ({ address, data: file.subarray(offset, offset + size) }))
    .filter(({ data }) => data.length)
    .sort((a, b) => a.address - b.address);
}

export class Firmware {
  static #opened = new Map();

  /** `chip` is a profile's. */
  static of(chip) {
    if (!this.#opened.has(chip)) this.#opened.set(chip, new Firmware(chip));
    return this.#opened.get(chip);
  }

  constructor(chip) {
    this.chip = CHIPS[chip];
    const { title, storageBytes } = this.chip;
    this.target = TARGETS[chip];
    const { variable, storageStart, stackEndSymbol, settings } = this.target;
    const elf = process.env[variable];
    if (!elf || !existsSync(elf))
      throw new Error(`Set ${variable} to the ELF file of the ${title}'s firmware. See docs/chip.md.`);
    this.symbols = symbolsOf(elf);
    this.segments = segmentsOf(elf);
    this.storageEnd = storageStart + storageBytes;
    if (
      this.segments.some(
        ({ address, data }) => address < this.storageEnd && address + data.length > storageStart,
      )
    )
      throw new Error(`${variable} overlaps the ${title}'s Storage. See docs/chip.md.`);

    const addressOf = (wanted) => {
      const symbol = this.symbols.find(({ name }) => name === wanted);
      if (symbol) return symbol.address;
      throw new Error(
        `${variable} has no symbol ${wanted}. It must be the ${title}'s firmware, not stripped.`,
      );
    };
    /** The emulator's environment. */
    this.settings = {
      ...settings,
      ...Object.fromEntries(PROBED.map((name) => [name, addressOf(name)])),
      STACK_END: addressOf(stackEndSymbol),
      LOAD_ADDRESS: this.segments[0].address,
    };
  }

  functionAt(address) {
    return this.symbols.findLast((symbol) => symbol.address <= address).name;
  }

  /** Where a Pico's program page starts in the flash. */
  get programStart() {
    return this.chip.programPage?.address % FLASH_BYTES;
  }

  /** The whole flash of a board that has only Espruino, and this Map of files from the start of Storage. */
  plainFlash(files = new Map()) {
    const flash = Buffer.alloc(FLASH_BYTES, 0xff);
    for (const { address, data } of this.segments) data.copy(flash, address);
    storageImage(files).copy(flash, this.target.storageStart);
    return flash;
  }

  /** The whole flash of a board with this Map of files in Storage. A flash gives the saves Storage's last pages, until it is compacted without the padding. */
  flashWith(files, programPage, isCompacted) {
    const log = [LOG_FILE, files.get(LOG_FILE)];
    const others = [...files].filter(([name]) => name !== LOG_FILE);
    const padding =
      this.chip.storageBytes - storageImage(new Map([...others, log])).length - FILE_HEADER_BYTES;
    const flash = this.plainFlash(
      new Map([...others, ...(isCompacted ? [] : [["arcade.pad", Buffer.alloc(padding)]]), log]),
    );
    if (programPage.length) programPage.copy(flash, this.programStart);
    return flash;
  }

  /** The files in a flash's Storage. An erased file has lost its name, and an empty header ends a page. */
  filesIn(flash) {
    const { storageStart } = this.target;
    const { pageBytes } = this.chip;
    const files = new Map();
    for (let at = storageStart; at + FILE_HEADER_BYTES <= this.storageEnd;) {
      if (flash.readUInt32LE(at) === ERASED_WORD) {
        at += pageBytes - (at % pageBytes);
        continue;
      }
      const size = flash.readUIntLE(at, 3);
      const start = at + FILE_HEADER_BYTES;
      const [name] = flash.toString("latin1", at + 4, start).split("\0");
      if (name) files.set(name, flash.subarray(start, start + size));
      at = start + size + (-size & 3);
    }
    return files;
  }
}
