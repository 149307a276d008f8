// A chip's flash, and Espruino's Storage in it, which behave as jsflash.c of 2v29 describes.
import { storedSize } from "../../toolchain/formats/image.ts";

const HEADER_BYTES = 32;
const isErased = (bytes) => bytes.equals(Buffer.alloc(bytes.length, 0xff));

/** Pages of one size. `onStep` is asked before each write and erase, and may answer "before" or "inside" to cut the power. */
export class FakeFlash {
  onStep = () => undefined;

  constructor(address, bytes, pageBytes) {
    Object.assign(this, { address, pageBytes, memory: Buffer.alloc(bytes, 0xff) });
  }

  has(address) {
    return address >= this.address && address < this.address + this.memory.length;
  }

  /** A write only clears bits. One that loses power gets half-way. */
  write(offset, data) {
    if (offset % 4 || offset + data.length > this.memory.length) throw new Error("A write is out of place");
    const cut = this.onStep();
    const length = { before: 0, inside: (data.length >> 1) & ~3 }[cut] ?? data.length;
    for (let at = 0; at < length; at++) this.memory[offset + at] &= data[at];
    if (cut) throw new Error("No power");
  }

  /** An erase that loses power has set some of the bits. */
  erasePage(offset) {
    const start = offset - (offset % this.pageBytes);
    const page = this.memory.subarray(start, start + this.pageBytes);
    const cut = this.onStep();
    if (cut === "inside")
      page.forEach((byte, at) => (page[at] = byte | (Math.imul(at + 1, 0x9e3779b1) >>> 24)));
    if (cut) throw new Error("No power");
    page.fill(0xff);
  }
}

/** A new file goes after all others, and an erased one leaves a gap until a compaction, which has no journal. */
export class FakeStorage {
  onCompact = () => {};

  constructor(flash) {
    this.flash = flash;
  }

  /** Every header in the chain, and where the chain ends. An erased file has no name. */
  #walk() {
    const { memory } = this.flash;
    const entries = [];
    let end = 0;
    while (end + HEADER_BYTES <= memory.length) {
      const word = memory.readUInt32LE(end);
      const [at, size] = [end + HEADER_BYTES, word & 0xffffff];
      if (!word || word === 0xffffffff || at + size > memory.length) break;
      const name = memory.readUInt32LE(end + 4)
        ? memory.toString("latin1", end + 4, at).replace(/\0+$/, "")
        : "";
      entries.push({ name, at, data: memory.subarray(at, at + size) });
      end += storedSize(size);
    }
    return { entries, end };
  }

  get entries() {
    return this.#walk().entries.filter(({ name }) => name);
  }

  find(name) {
    return this.entries.find((entry) => entry.name === name);
  }

  getStats() {
    const { entries, end } = this.#walk();
    const fileBytes = entries.reduce((sum, { name, data }) => sum + (name ? storedSize(data.length) : 0), 0);
    const totalBytes = this.flash.memory.length;
    return { totalBytes, freeBytes: totalBytes - end, fileBytes, trashBytes: end - fileBytes };
  }

  erase(name) {
    const file = this.find(name);
    if (file) this.flash.write(file.at - HEADER_BYTES + 4, Buffer.alloc(4));
    return !!file;
  }

  write(name, chunk, offset = 0, size = chunk.length) {
    let file = this.find(name);
    if (!offset && !(file?.data.length === size && isErased(file.data))) {
      if (file?.data.length === size && file.data.equals(chunk)) return;
      this.erase(name);
      file = this.#create(name, size);
    }
    if (!file) throw new Error("Unable to find or create file");
    if (offset + chunk.length > file.data.length) throw new Error("Too much data for file size");
    if (!isErased(file.data.subarray(offset, offset + chunk.length)))
      throw new Error("File already written with different data");
    this.flash.write(file.at + offset, chunk);
  }

  #create(name, size) {
    const { freeBytes, trashBytes } = this.getStats();
    if (storedSize(size) > freeBytes && storedSize(size) < freeBytes + trashBytes) this.compact();
    if (storedSize(size) > this.getStats().freeBytes) return undefined;
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32LE(size);
    header.write(name, 4, "latin1");
    this.flash.write(this.#walk().end, header);
    return this.find(name);
  }

  /** It rewrites every page from the last one before the first gap that starts with a header. */
  compact() {
    const { flash } = this;
    const { memory, pageBytes } = flash;
    const { entries, end } = this.#walk();
    const firstGap = entries.findIndex(({ name }) => !name);
    if (firstGap < 0 || this.onCompact() === false) return;
    const first = entries.findLastIndex(
      ({ at }, index) => index <= firstGap && at % pageBytes === HEADER_BYTES,
    );
    const start = entries[first].at - HEADER_BYTES;
    const packed = Buffer.concat(
      entries
        .slice(first)
        .filter(({ name }) => name)
        .map(({ at, data }) =>
          memory.subarray(at - HEADER_BYTES, at - HEADER_BYTES + storedSize(data.length)),
        ),
    );
    for (let at = start; at <= end && at < memory.length; at += pageBytes) {
      const part = packed.subarray(at - start, at - start + pageBytes);
      // Erasing what is erased is no step worth cutting.
      if (!isErased(memory.subarray(at, at + pageBytes))) flash.erasePage(at);
      if (part.length) flash.write(at, part);
    }
  }

  /** At power-on, Espruino erases all of a Storage whose chain does not end in erased flash. */
  checkAtBoot() {
    const { memory } = this.flash;
    const { end } = this.#walk();
    const rest = memory.subarray(end, end ? end + HEADER_BYTES : undefined);
    if (rest.length >= HEADER_BYTES && !isErased(rest)) memory.fill(0xff);
  }
}
