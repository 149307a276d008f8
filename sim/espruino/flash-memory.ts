// The flash by its addresses: the pages of the saves, which the firmware erases itself, and a Pico's program page.
import { Buffer } from "buffer";
import type { Chip } from "../../firmware/boards/chip.ts";
import { LOG_FILE } from "../../toolchain/formats/saves/stored.ts";
import { toText } from "./bytes.ts";
import { LONGEST_NAME, type Storage } from "./storage.ts";

/** An ESP32's program reads Storage this far from where it lies. */
const MAPPED_BY = 0x3f100000;

export class FlashMemory {
  programPage: Buffer = Buffer.alloc(0);
  /** Where the saves' file starts. A flash puts it at the start of a page, and compacting Storage would move it. */
  logAddress: number;
  /** V8's strings have no address, so that of the last one to be read is kept. */
  private lastAddress = 0;

  constructor(
    private readonly chip: Chip,
    private readonly storage: Storage,
  ) {
    this.logAddress = (chip.storageAddress ?? 0) + chip.pageBytes;
  }

  readonly getAddressOf = (): number => this.lastAddress + (this.chip.storageAddress ? MAPPED_BY : 0);

  readonly readFile = (name: string, offset = 0, length = 0): string | undefined => {
    this.lastAddress = name === LOG_FILE ? this.logAddress + offset : NaN;
    return this.storage.read(name, offset, length);
  };

  readonly memoryArea = (address: number, length: number): string => {
    const start = (this.lastAddress = address) - (this.chip.programPage?.address ?? 0);
    return toText(this.programPage.subarray(start, start + length));
  };

  /** `require("Flash")`. It knows only the name in the header of the saves' file, and that file's pages. */
  readonly module = {
    read: (length: number, address: number): Uint8Array =>
      Buffer.from(address === this.logAddress - LONGEST_NAME ? LOG_FILE : "").subarray(0, length),
    erasePage: (address: number): void => {
      const { pageBytes } = this.chip;
      this.storage.eraseWithin(LOG_FILE, address - (address % pageBytes) - this.logAddress, pageBytes);
    },
  };
}
