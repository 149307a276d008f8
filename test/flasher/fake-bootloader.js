// As much of an ESP32's serial bootloader as esptool-js meets, from Espressif's description of its protocol. It starts
// blank, and so ignores whatever is no packet.
import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import { gzipSync, inflateSync } from "node:zlib";
import { zipSync } from "fflate";
import { createTar } from "nanotar";

const [END_OF_UPLOAD, SYNC, READ_REGISTER, BEGIN, DATA, FINISH, MD5, SECURITY, ERASE] = [
  6, 8, 10, 0x10, 0x11, 0x12, 0x13, 0x14, 0xd0,
];
/** The number by which an ESP32 is known, and the id of a 4 MB flash chip in the SPI unit's first word. */
const REGISTERS = { 0x40001000: 0x00f01d83, 0x3ff42080: 0x164020 };

export class FakeBootloader extends EventEmitter {
  erased = false;
  /** By address. */
  written = new Map();
  #heard = "";
  #file;

  write(text) {
    const frames = (this.#heard + text).split("\xc0");
    this.#heard = frames.pop();
    for (const frame of frames.filter((each) => each[0] === "\0"))
      this.#obey(Buffer.from(frame.replaceAll("\xdb\xdc", "\xc0").replaceAll("\xdb\xdd", "\xdb"), "latin1"));
  }

  #send(text) {
    this.emit("received", `\xc0${text.replaceAll("\xdb", "\xdb\xdd").replaceAll("\xc0", "\xdb\xdc")}\xc0`);
  }

  #answer(command, value = 0, data = Buffer.alloc(0), status = [0, 0]) {
    const head = Buffer.from([1, command, data.length + status.length, 0, 0, 0, 0, 0]);
    head.writeUInt32LE(value, 4);
    this.#send(Buffer.concat([head, data, Buffer.from(status)]).toString("latin1"));
  }

  #obey(packet) {
    const command = packet[1];
    const word = (index) => packet.readUInt32LE(8 + 4 * index);
    if (command === SYNC) return Array.from({ length: 8 }, () => this.#answer(SYNC, 0x55201207));
    if (command === SECURITY) return this.#answer(SECURITY, 0, undefined, [1, 5, 0, 0]);
    if (command === READ_REGISTER) return this.#answer(command, REGISTERS[word(0)]);
    if (command === MD5)
      return this.#answer(
        MD5,
        0,
        createHash("md5")
          .update(this.written.get(word(0)))
          .digest(),
      );
    if (command === ERASE) this.erased = true;
    if (command === BEGIN) this.#file = { address: word(3), parts: [] };
    if (command === DATA) this.#file.parts.push(packet.subarray(24));
    if (command === FINISH) {
      this.written.set(this.#file.address, inflateSync(Buffer.concat(this.#file.parts)));
      this.emit("written", this.written.get(this.#file.address));
    }
    this.#answer(command);
    if (command === END_OF_UPLOAD) this.#send("OHAI");
  }
}

/** A firmware image with one segment. */
export function espImage(chipId, text, bytes) {
  const segment = Buffer.alloc(bytes, text);
  const image = Buffer.alloc(((32 + bytes) | 15) + 1);
  image.set([0xe9, 1, 2, 0x20]);
  image.writeUInt16LE(chipId, 12);
  image.writeUInt32LE(bytes, 28);
  segment.copy(image, 32);
  image[image.length - 1] = segment.reduce((sum, byte) => sum ^ byte, 0xef);
  return image;
}

/** A partition table with some data, and then room for a program at 0x10000. */
export function partitionTable(programBytes = 2_000_000) {
  const table = Buffer.alloc(3072, 0xff);
  [
    [1, 0x9000, 0x6000],
    [0, 0x10000, programBytes],
  ].forEach(([type, offset, size], index) => {
    table.set([0xaa, 0x50, type, 0], index * 32);
    table.writeUInt32LE(offset, index * 32 + 4);
    table.writeUInt32LE(size, index * 32 + 8);
  });
  return table;
}

/** A chip's three files, under the names that Espruino's build gives them. */
export const espFiles = (chipId) => ({
  "bootloader.bin": espImage(chipId, "boot", 20_000),
  "partitions_espruino.bin": partitionTable(),
  "espruino_esp32.bin": espImage(chipId, "Espruino ", 99_000),
});

/** One chip's download, as Espruino's make/targets/ESP32.make packs it. */
export function tgzOf(chipId) {
  const files = { ...espFiles(chipId), "README_flash.txt": "words" };
  return gzipSync(
    createTar(Object.entries(files).map(([name, data]) => ({ name: `espruino_2v29_esp32/${name}`, data }))),
  );
}

/** The release for all boards, as Espruino's scripts/create_zip.sh packs it. An ESP8266's images start like an ESP32's. */
export const releaseZip = () =>
  Buffer.from(
    zipSync({
      "licences.txt": Buffer.from("The release's own notices"),
      "espruino_2v29_esp32.bin": espFiles(0)["espruino_esp32.bin"],
      espruino_2v29_esp8266: { "boot_v1.6.bin": espImage(0, "other", 4000) },
      espruino_2v29_esp32s3: espFiles(9),
      espruino_2v29_esp32c3: espFiles(5),
      espruino_2v29_esp32: espFiles(0),
    }),
  );
