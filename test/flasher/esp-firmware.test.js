import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { FirmwareSet } from "../../toolchain/formats/esp-firmware.ts";
import { espFiles, espImage, partitionTable, releaseZip, tgzOf } from "./fake-bootloader.js";

const named = (files) => Object.entries(files).map(([name, data]) => ({ name, data }));
const filesFor = (chipId) => ({
  a: espImage(chipId, "Espruino ", 99_000),
  b: partitionTable(),
  c: espImage(chipId, "boot", 20_000),
});

it.each([
  ["ESP32", 0, 0x1000],
  ["ESP32C3_IDF4", 5, 0],
  ["ESP32S3_IDF4", 9, 0],
])(
  "the files for %s are placed by what is in them, and may come one at a time",
  (chip, chipId, bootloaderAt) => {
    const set = new FirmwareSet(CHIPS[chip]);
    const [first, ...rest] = named({ ...filesFor(chipId), "README.txt": Buffer.alloc(99, "words") });
    set.add([first]);
    expect(set.placed()).toBeUndefined();
    set.add(rest);
    expect(set.placed().map(({ name, address }) => [name, address])).toEqual([
      ["c", bootloaderAt],
      ["b", 0x8000],
      ["a", 0x10000],
    ]);
  },
);

it.each([
  ["ESP32", 0],
  ["ESP32C3_IDF4", 5],
  ["ESP32S3_IDF4", 9],
])("the files for %s are found in the release's zip, and in that chip's tgz", (chip, chipId) => {
  for (const data of [releaseZip(), tgzOf(chipId)]) {
    const set = new FirmwareSet(CHIPS[chip]);
    set.add([{ name: "download", data }]);
    expect(set.placed().map((file) => file.data)).toEqual(Object.values(espFiles(chipId)));
  }
});

it.each([
  [filesFor(5), "a is for the ESP32-C3, and this board has the ESP32"],
  [{ a: filesFor(0).a.subarray(0, 50_000) }, "a is cut off"],
  [{ a: filesFor(0).a.fill(0, 700, 701) }, "a is cut off or damaged"],
  [{ a: espImage(0, "Another", 99_000) }, "a is firmware, but not Espruino"],
  [{ "all.tgz": tgzOf(0).subarray(0, 300) }, "all.tgz is cut off or damaged"],
  [{ "all.zip": releaseZip().subarray(0, 900) }, "all.zip is cut off or damaged"],
  [{ "c3.tgz": tgzOf(5) }, "c3.tgz has no Espruino for the ESP32."],
  [
    { "big.tgz": Buffer.concat(Array(21).fill(gzipSync(Buffer.alloc(1e7)))) },
    "big.tgz unpacks to over 200 MB",
  ],
  [{ "page.html": Buffer.alloc(99, "<p>") }, "page.html is not Espruino's download"],
  [{ ...filesFor(0), b: partitionTable(50_000) }, "b has no room for a"],
])("wrong files %# are refused", (files, message) => {
  const set = new FirmwareSet(CHIPS.ESP32);
  expect(() => (set.add(named(files)), set.placed())).toThrow(message);
});
