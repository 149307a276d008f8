// As much of an Espruino board as flashing meets: a prompt that runs JavaScript, and Storage.
import { EventEmitter } from "node:events";
import { createContext, runInContext } from "node:vm";
import { crc32 } from "node:zlib";
import { toBytes, toText } from "../../sim/espruino/bytes.ts";
import { BoardConsole } from "../../toolchain/flasher/console.ts";
import { BoardStorage } from "../../toolchain/flasher/storage.ts";
import { storedSize } from "../../toolchain/formats/image.ts";
import { storedRecords } from "../../toolchain/formats/stored-saves.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { thinned } from "../support/depth.js";

const bytes = (text) => Buffer.from(text, "latin1");

/**
 * Emits "received" with what it prints, "line" before it runs each line, "compact" before it compacts, and "write"
 * with each chunk before it is stored, which a listener may damage. It runs no program: `started` lists what it was
 * asked to load. As in Espruino, a new file goes after all others, and an erased one leaves a gap until compaction.
 */
export class FakeBoard extends EventEmitter {
  /** Every write and erase that changed something. */
  changes = [];
  started = [];
  heard = "";
  isOn = true;
  isRunning = true;
  /** An ESP32's, which outlasts the power. It takes `bluetoothBlocks` of the RAM. */
  hasBluetooth = true;
  bluetoothBlocks = 0;
  /** In the order in which they lie. */
  files = new Map();
  #addresses = new Map();
  #end = 0;
  #line = "";
  #echoes = true;

  /** `hardware` has the globals of whatever is wired to it. */
  constructor({ id = "PICO_R1_3", version = "2v29", totalBytes, totalBlocks, files = {}, hardware } = {}) {
    super();
    Object.assign(this, {
      id,
      version,
      hardware,
      totalBytes: totalBytes ?? CHIPS[id]?.storageBytes ?? 262144,
    });
    this.totalBlocks = totalBlocks ?? CHIPS[id]?.ramBlocks ?? 5000;
    for (const [name, data] of Object.entries(files)) this.put(name, data);
    this.#boot();
  }

  get freeBytes() {
    return this.totalBytes - this.#end;
  }

  get trashBytes() {
    return [...this.files.values()].reduce((rest, data) => rest - storedSize(data.length), this.#end);
  }

  /** Writes a whole file, as a program on the board would. */
  put(name, data) {
    this.files.delete(name);
    this.files.set(name, Buffer.from(data));
    this.#addresses.set(name, this.#end);
    this.#end += storedSize(data.length);
  }

  /** The other files that would move if a roll-over erased the log and the spare, and then had to compact. */
  get movedByRollOver() {
    let address = 0;
    const others = [...this.files].filter(([name]) => !["arcade.saves", "arcade.spare"].includes(name));
    return others.flatMap(([name, data]) => {
      const moves = this.#addresses.get(name) !== address;
      address += storedSize(data.length);
      return moves ? [name] : [];
    });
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

  /** Cuts the link and the power before the line that `isLast` picks. */
  unplugAt(isLast) {
    const listener = (line) => {
      if (!isLast(line)) return;
      this.off("line", listener);
      this.isOn = false;
      this.emit("lost");
    };
    this.on("line", listener);
  }

  /** The board as the flasher sees it, with no port between. */
  connect() {
    this.isOn = true;
    this.removeAllListeners("received").removeAllListeners("lost");
    const prompt = new BoardConsole(this, "fake");
    const isBangle = this.id.startsWith("BANGLEJS");
    const { id, version } = this;
    return { id, version, title: id, chip: CHIPS[id], isBangle, prompt, storage: new BoardStorage(prompt) };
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
    next?.();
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

  #boot() {
    const storage = {
      read: (name, offset = 0, length = Infinity) =>
        this.files.get(name)?.toString("latin1", offset, offset + length),
      write: (name, text, offset, size) => this.#store(name, bytes(text), offset, size),
      erase: (name) => this.#erase(name),
      list: () => [...this.files.keys()],
      compact: () => this.#compact(),
      getStats: () => ({
        totalBytes: this.totalBytes,
        freeBytes: this.freeBytes,
        trashBytes: this.trashBytes,
      }),
    };
    this.globals = createContext({
      ...this.hardware,
      process: { version: this.version, env: { BOARD: this.id }, memory: () => this.#memory() },
      E: { CRC32: (text) => crc32(bytes(text)), toString: (data) => toText(toBytes(data)) },
      require: (name) =>
        ({ Storage: storage, Wifi: { getStatus: () => ({ mode: this.wifiMode ?? "AP" }) } })[name],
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
    return { total, free: this.isRunning ? 300 : total - 30 };
  }

  #compact() {
    this.emit("compact");
    if (this.cannotCompact) return;
    this.#end = 0;
    for (const [name, data] of [...this.files]) this.put(name, data);
    this.changes.push({ compacted: true, whileRunning: this.isRunning });
  }

  #erase(name) {
    if (!this.files.has(name)) return;
    this.files.delete(name);
    this.changes.push({ erased: name, whileRunning: this.isRunning });
  }

  #store(name, chunk, offset, size) {
    this.emit("write", name, chunk);
    // As in jsflash.c, a whole file that is written again with the same bytes stays where it lies.
    if (offset === 0 && chunk.length === size && this.files.get(name)?.equals(chunk)) return true;
    const isReserved = this.files.get(name)?.equals(Buffer.alloc(size, 0xff));
    if (offset === 0 && !isReserved) {
      this.#erase(name);
      const needed = storedSize(size);
      if (needed > this.freeBytes && needed < this.freeBytes + this.trashBytes) this.#compact();
      if (needed <= this.freeBytes) this.put(name, Buffer.alloc(size, 0xff));
    }
    const file = this.files.get(name);
    if (!file) throw new Error("Unable to find or create file");
    if (file.subarray(offset, offset + chunk.length).some((byte) => byte !== 0xff)) {
      throw new Error("File already written with different data");
    }
    chunk.copy(file, offset);
    this.changes.push({ wrote: name, bytes: chunk.length, whileRunning: this.isRunning });
    return true;
  }
}

/**
 * Damages one byte in `oneIn` each way. With `bufferBytes`, the board takes its input from a buffer of that size once
 * in 50 ms, as a sleeping ESP32-C3 does, and what overflows is lost. Returns the counts of both.
 */
export function addPoorLine(board, { bufferBytes = Infinity, oneIn, random }) {
  const counts = { damaged: 0, dropped: 0 };
  const damage = (byte) =>
    oneIn && !random(oneIn) && ++counts.damaged ? String.fromCharCode(random(256)) : byte;
  const pass = (text) => [...text].map(damage).join("");
  let buffer = "";
  function drain() {
    const text = buffer;
    buffer = "";
    FakeBoard.prototype.write.call(board, text);
  }
  board.write = (text) => {
    if (!buffer) setTimeout(drain, 50);
    counts.dropped += Math.max(0, buffer.length + text.length - bufferBytes);
    buffer = (buffer + pass(text)).slice(0, bufferBytes);
  };
  board.print = (text) => board.emit("received", pass(`${text}\r\n`));
  return counts;
}

/** A launcher that is still erased starts nothing. */
export const canStart = ({ files }) =>
  [".bootcde", "arcade.info"].some((name) => files.get(name)?.[0] < 0xff);

/** The records that the firmware would find. */
export const savesAtBoot = ({ files }) =>
  storedRecords({ log: files.get("arcade.saves"), spare: files.get("arcade.spare") });

export const byName = (files) => Object.fromEntries(files.map(({ name, data }) => [name, data]));

/** Runs `act` on a new board for each line that it sends, or in a quick run every third, unplugged at that line, and `check`s the remains. */
export async function cutAtEveryLine(makeBoard, act, check) {
  const whole = makeBoard();
  let lines = 0;
  whole.on("line", () => lines++);
  await act(whole.connect());
  const cuts = thinned([...Array(lines).keys()], 3).map(async (survived) => {
    const board = makeBoard();
    board.unplugAt(() => survived-- === 0);
    const outcome = await act(board.connect()).catch((error) => error.message);
    await check(board, outcome);
  });
  await Promise.all(cuts);
}
