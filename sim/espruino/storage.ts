import { Buffer } from "buffer";
import { storedSize } from "../../toolchain/formats/image.ts";
import { crc32 } from "../../toolchain/formats/crc32.ts";
import { noWork } from "../cost/work.ts";
import { toBytes, toText } from "./bytes.ts";

export const LONGEST_NAME = 28;
const ERASED = 0xff;

/** Espruino's Storage: files of a fixed size, in flash whose bytes can be written once. It outlasts the power. */
export class Storage {
  readonly files = new Map<string, Buffer>();
  bytesWritten = 0;
  /** The power fails when this many more bytes have been written. Creating or erasing a file counts as one, and erasing a page as two. */
  bytesUntilPowerCut = Infinity;
  /** After a cut nothing more is written, whatever the firmware goes on to do. */
  powerFailed = false;
  onChange?: () => void;
  pagesErased = 0;

  constructor(
    public capacity: number,
    private readonly work = noWork(),
  ) {}

  get used(): number {
    return [...this.files.values()].reduce((sum, file) => sum + storedSize(file.length), 0);
  }

  /** How many of these bytes the power lasts for. */
  private spend(count: number): number {
    const allowed = Math.min(count, this.bytesUntilPowerCut);
    this.bytesUntilPowerCut -= allowed;
    this.bytesWritten += allowed;
    this.powerFailed ||= allowed < count;
    return allowed;
  }

  read(name: string, offset = 0, length = 0): string | undefined {
    const file = this.files.get(name);
    this.work.fileOpened++;
    return file && toText(file.subarray(offset, length ? offset + length : undefined));
  }

  erase(name: string): void {
    if (this.files.has(name) && this.spend(1)) {
      this.files.delete(name);
      this.onChange?.();
    }
  }

  list(pattern: RegExp): string[] {
    return [...this.files.keys()].filter((name) => pattern.test(name));
  }

  /** Erases a page of flash that lies within a file. If the power fails halfway, only some of its bits are erased. */
  eraseWithin(name: string, offset: number, pageBytes: number): void {
    const page = this.files.get(name)?.subarray(Math.max(offset, 0), offset + pageBytes);
    if (page?.length !== pageBytes) throw new Error(`The firmware erased a page that is not within ${name}`);
    const spent = this.spend(2);
    if (spent === 1) page.forEach((byte, at) => (page[at] = byte | crc32(Uint8Array.of(at, at >> 8))));
    if (spent === 2) page.fill(ERASED);
    this.pagesErased++;
    this.work.flashPageErased++;
    this.onChange?.();
  }

  write(name: string, data: unknown, offset = 0, size = 0): boolean {
    const bytes = toBytes(data);
    this.work.fileOpened++;
    this.work.flashByteWritten += bytes.length;
    const fileSize = size || bytes.length;
    if (name.length > LONGEST_NAME) throw new Error("File name too long");
    if (!fileSize) throw new Error("Can't create zero length file");
    if (!offset) {
      // The old file goes first, even if there then proves to be no room for the new one.
      this.erase(name);
      if (this.used + storedSize(fileSize) <= this.capacity && this.spend(1))
        this.files.set(name, Buffer.alloc(fileSize, ERASED));
    }
    if (this.powerFailed) return false;
    const file = this.files.get(name);
    if (!file) throw new Error("Unable to find or create file");
    if (offset + bytes.length > file.length) throw new Error("Too much data for file size");
    if (file.subarray(offset, offset + bytes.length).some((byte) => byte !== ERASED)) {
      throw new Error("File already written with different data");
    }
    file.set(bytes.subarray(0, this.spend(bytes.length)), offset);
    this.onChange?.();
    return true;
  }
}
