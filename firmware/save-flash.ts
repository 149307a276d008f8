// The two halves of the saves. They are one Storage file, which the flasher lays on whole pages of flash, so that a
// half can be erased in place and Storage never needs compacting. A watch's Storage is not ours, so there they are two files.
import { ownApp, storage } from "./files";
import { HALF_STRIDE, IS_WATCH, PAGE_BYTES, SAVE_HALF_BYTES, STORAGE_ADDRESS } from "./wiring.const";

const FILE = "arcade.log";
/** A file's header ends with its name, in so many bytes. */
const NAME_BYTES = 28;

export const HALF_BYTES = SAVE_HALF_BYTES;
export const eraseFile = storage.erase;

const fileOf = (half: number): string => (ownApp ? ownApp.log : FILE) + "." + half;

export function readHalf(half: number): string {
  return (IS_WATCH ? storage.read(fileOf(half)) : storage.read(FILE, half * HALF_STRIDE, HALF_BYTES)) || "";
}

export function writeHalf(half: number, data: string, offset: number): void {
  if (IS_WATCH) storage.write(fileOf(half), data, offset);
  else storage.write(FILE, data, half * HALF_STRIDE + offset);
}

export function eraseHalf(half: number): boolean {
  if (IS_WATCH) {
    eraseFile(fileOf(half));
    return storage.write(fileOf(half), "\xff", 0, HALF_BYTES);
  }
  const flash = require("Flash");
  const file = storage.read(FILE) || "";
  let address = E.getAddressOf(file, true);
  if (STORAGE_ADDRESS) address += STORAGE_ADDRESS - E.getAddressOf(E.memoryArea(STORAGE_ADDRESS, 1), true);
  // The user may have compacted Storage, which moves the file off its pages. Its name shows that the address is right.
  if (
    address % PAGE_BYTES ||
    file.length !== 2 * HALF_STRIDE ||
    E.toString(flash.read(FILE.length, address - NAME_BYTES)) !== FILE
  )
    return false;
  for (let at = 0; at < HALF_STRIDE; at += PAGE_BYTES) flash.erasePage(address + half * HALF_STRIDE + at);
  return true;
}
