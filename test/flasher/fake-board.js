// As much of an Espruino board as flashing meets: a prompt that runs JavaScript, Storage, and flash.
import { EventEmitter } from "node:events";
import { createContext, runInContext } from "node:vm";
import { crc32 } from "node:zlib";
import { toBytes, toText } from "../../sim/espruino/bytes.ts";
import { BoardConsole } from "../../toolchain/flasher/console.ts";
import { BoardStorage } from "../../toolchain/flasher/storage.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { FakeFlash, FakeStorage } from "./fake-flash.js";

const bytes = (data) => Buffer.from(data, "latin1");

const STORAGE_ADDRESSES = { PICO_R1_3: 0x08004000, PIXLJS: 0x6d000 };
/** An ESP32 reads its Storage at another address than it writes it, and not on a page's boundary here. */
const MAPPING = 0x3f400100;
/** More than any test fills, and less than a watch's. */
const MOST_STORAGE_BYTES = 256 * 1024;
let boardsMade = 0;

/**
 * Emits "received" with what it prints, "line" before it runs each line, "compact" before it compacts, and "write"
 * with each chunk before it is stored, which a listener may damage. It runs no program: `started` lists what it was
 * asked to load. A write to the program page has the name "page".
 */
export class FakeBoard extends EventEmitter {
  /** Every write and erase that it was asked for. */
  changes = [];
  /** How many writes and erases its flash has seen. */
  steps = 0;
  started = [];
  heard = "";
  serial = `serial${++boardsMade}`;
  isOn = true;
  isRunning = true;
  /** An ESP32's, which outlasts the power. It takes `bluetoothBlocks` of the RAM. */
  hasBluetooth = true;
  bluetoothBlocks = 0;
  #cut;
  #hasPower = true;
  #line = "";
  #echoes = true;

  /** `hardware` has the globals of whatever is wired to it. `like` is a board whose flash it starts with. */
  constructor({
    like,
    id = like?.id ?? "PICO_R1_3",
    version = "2v29",
    totalBlocks,
    files = {},
    hardware,
  } = {}) {
    super();
    const {
      storageBytes = Infinity,
      storageAddress,
      pageBytes = 4096,
      programPage,
      ramBlocks,
    } = CHIPS[id] ?? {};
    Object.assign(this, { id, version, hardware, totalBlocks: totalBlocks ?? ramBlocks ?? 5000 });
    const address = storageAddress ?? STORAGE_ADDRESSES[id] ?? 0x60000000;
    this.storage = new FakeStorage(
      new FakeFlash(address, Math.min(storageBytes, MOST_STORAGE_BYTES), pageBytes),
    );
    this.page = programPage && new FakeFlash(programPage.address, programPage.bytes, programPage.bytes);
    this.flashes = [this.storage.flash, ...(this.page ? [this.page] : [])];
    for (const [index, flash] of this.flashes.entries()) {
      like?.flashes[index].memory.copy(flash.memory);
      flash.onStep = () => this.#step();
    }
    this.storage.onCompact = () => {
      this.emit("compact");
      if (!this.cannotCompact) this.#note({ compacted: true });
      return !this.cannotCompact;
    };
    if (like) this.hasBluetooth = like.hasBluetooth;
    for (const [name, data] of Object.entries(files)) this.put(name, data);
    this.#boot();
  }

  /** Those of Storage, in the order in which they lie. Each is a view of the flash. */
  get files() {
    return new Map(this.storage.entries.map(({ name, data }) => [name, data]));
  }

  /** Writes a whole file, as a program on the board would. */
  put(name, data) {
    this.storage.write(name, bytes(data));
  }

  print(text) {
    if (this.isOn) this.emit("received", `${text}\r\n`);
  }

  write(text) {
    this.heard += text;
    for (const character of text) {
      if (character === "\x03") this.#line = "";
      else if (character === "\x10" && !this.#line) this.#echoes = false;
      else if ("\r\n".includes(character)) this.#enter();
      else if ("\b\x7f".includes(character)) this.#line = this.#line.slice(0, -1);
      else if (character >= " ") this.#line += character;
    }
  }

  heedXoff() {}

  /** Cuts the link before the line that `isLast` picks. */
  unplugAt(isLast) {
    const listener = (line) => {
      if (!isLast(line)) return;
      this.off("line", listener);
      this.isOn = false;
      this.emit("lost");
    };
    this.on("line", listener);
  }

  /** `when` is "before" or "inside" that step. */
  losePowerAt(step, when) {
    this.#cut = { step, when };
  }

  powerOn() {
    this.#cut = undefined;
    this.#hasPower = this.isOn = true;
    this.#line = "";
    this.storage.checkAtBoot();
    this.#boot();
  }

  /** The board as the flasher sees it, with no port between. */
  connect() {
    this.isOn = true;
    this.removeAllListeners("received").removeAllListeners("lost");
    const prompt = new BoardConsole(this, "fake");
    const isBangle = this.id.startsWith("BANGLEJS");
    const { id, version, serial } = this;
    return {
      id,
      version,
      serial,
      title: id,
      chip: CHIPS[id],
      isBangle,
      prompt,
      storage: new BoardStorage(prompt),
    };
  }

  #enter() {
    const [line, echoes] = [this.#line, this.#echoes];
    // Espruino waits for the rest of a line whose brackets are not closed.
    const bare = line.replace(/'(\\.|[^'\\])*('|$)|"(\\.|[^"\\])*("|$)/g, "");
    if (bare.split(/[([{]/).length > bare.split(/[)\]}]/).length) return;
    this.#line = "";
    this.#echoes = true;
    if (this.isOn && !/^\d+$/.test(line)) this.emit("line", line);
    if (!this.isOn) return;
    try {
      const value = runInContext(line, this.globals);
      if (echoes) this.print(`=${value}`);
    } catch (error) {
      this.print(`Uncaught ${error}`);
    }
    const next = this.afterLine;
    this.afterLine = undefined;
    try {
      next?.();
    } catch (error) {
      if (this.#hasPower) throw error;
    }
  }

  #restart(file) {
    this.afterLine = () => {
      if (this.isRunning) this.emit("kill");
      this.isRunning = file !== undefined;
      this.#boot();
      if (!this.isRunning) return;
      this.started.push(file);
      this.emit("start");
    };
  }

  #step() {
    if (!this.#hasPower) return "before";
    if (this.steps++ !== this.#cut?.step) return undefined;
    this.#hasPower = this.isOn = false;
    this.emit("lost");
    return this.#cut.when;
  }

  #note(change) {
    this.changes.push({ ...change, whileRunning: this.isRunning });
  }

  #boot() {
    /** A string has no address here, so the last one to be read with these contents stands in. */
    const addresses = new Map();
    const placeOf = (address) => {
      const area = this.flashes.find((each) => each.has(address));
      if (!area) throw new Error(`There is no flash at ${address}`);
      return [area, address - area.address];
    };
    const textAt = (address, length) => {
      const [{ memory }, offset] = placeOf(address);
      const text = memory.toString("latin1", offset, offset + Math.min(length, 0xffff));
      addresses.set(text, address + (CHIPS[this.id]?.storageAddress ? MAPPING : 0));
      return text;
    };
    const flash = {
      read: (length, address) => [...bytes(textAt(address, length))],
      write: (text, address) => {
        const [[area, offset], chunk] = [placeOf(address), bytes(text)];
        this.emit("write", "page", chunk);
        area.write(offset, chunk);
        this.#note({ wrote: "page", bytes: chunk.length });
      },
      erasePage: (address) => {
        const [area, offset] = placeOf(address);
        area.erasePage(offset);
        this.#note({ erasedPage: address });
      },
    };
    const storage = {
      read: (name, offset = 0, length = Infinity) => {
        const file = this.storage.find(name);
        return (
          file &&
          textAt(this.storage.flash.address + file.at + offset, Math.min(length, file.data.length - offset))
        );
      },
      write: (name, data, offset, size) => {
        const chunk = bytes(data);
        this.emit("write", name, chunk);
        this.storage.write(name, chunk, offset, size);
        this.#note({ wrote: name, bytes: chunk.length });
      },
      erase: (name) => this.#erase(name),
      list: () => [...this.files.keys()].map((name) => name.replace(/\0.*/s, "")),
      compact: () => this.storage.compact(),
      getStats: () => this.storage.getStats(),
    };
    this.globals = createContext({
      ...this.hardware,
      process: {
        version: this.version,
        env: { BOARD: this.id, SERIAL: this.serial },
        memory: () => this.#memory(),
      },
      E: {
        CRC32: (text) => crc32(bytes(text)),
        toString: (data) => toText(toBytes(data)),
        memoryArea: (address, length) => textAt(address, length),
        getAddressOf: (text) => addresses.get(text) ?? 0,
      },
      require: (name) =>
        ({ Storage: storage, Flash: flash, Wifi: { getStatus: () => ({ mode: this.wifiMode ?? "AP" }) } })[
          name
        ],
      getTime: () => Date.now() / 1000,
      setTimeout: (callback) => void (this.afterLine = callback),
      ...(CHIPS[this.id]?.radios && {
        ESP32: {
          getState: () => ({ BLE: this.hasBluetooth, Wifi: true }),
          enableBLE: (on) => this.#enableBluetooth(on),
        },
      }),
      print: (text) => this.print(text),
      reset: () => this.#restart(),
      load: (file = ".bootcde") => this.#restart(file),
      atob,
      btoa,
    });
    this.globals.global = this.globals;
  }

  /** As in jswrap_esp32.c. The bootloader's words come at another speed, and look like noise. */
  #enableBluetooth(on) {
    this.hasBluetooth = on;
    this.changes.push({ bluetooth: on });
    for (const name of [".varimg", ".bootcde", ".bootrst"]) this.#erase(name);
    this.isRunning = false;
    this.#boot();
    this.print("\x13\xe0ets Jun  8 2016");
  }

  /** A running program takes nearly all the RAM. */
  #memory() {
    const total = this.totalBlocks - (this.hasBluetooth ? this.bluetoothBlocks : 0);
    return { total, free: this.isRunning ? 300 : total - 30, flash_binary_end: this.firmwareEnd };
  }

  #erase(name) {
    if (this.storage.erase(name)) this.#note({ erased: name });
  }
}
