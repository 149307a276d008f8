// A Pico's program page, as ../formats/program-page.ts lays it out.
import { Buffer } from "buffer";
import { crc32 } from "../formats/crc32.ts";
import { FILE_HEADER_BYTES, storedSize } from "../formats/image.ts";
import { encodeEntry, LARGEST_PAGE_FILE, PAGE_MARK } from "../formats/program-page.ts";
import { ERASED } from "../formats/saves/half.ts";
import type { Board } from "./board.ts";
import type { BoardConsole } from "./console.ts";
import { Failure } from "./failure.ts";
import { arrivedDamaged, BoardFiles, chunksOf, literal, type Sent } from "./files.ts";

type Place = [address: number, length: number];

const FLASH = 'require("Flash")';
/** ST allows a page of 128 KB up to 4 s. */
const ERASE_MS = 4000;
const MARK = encodeEntry(PAGE_MARK);
/** The Pico's flash shows at two addresses, which differ only above these bits. */
const OFFSET_IN_FLASH = 0xffffff;

/** An expression for the live files' places by name, and the address at which the whole entries end. */
const listing = (start: number, limit: number): string =>
  `(function(f,a,h,n){for(;a+32<=${limit};a+=32+n+(-n&3)){h=""+E.memoryArea(a,32);n=parseInt(h.substr(0,4),16);` +
  `if(!(n>=0)||a+32+n>${limit}||h.charCodeAt(31)>126)break;` +
  `h=h.substr(4).trim();n?f[h]=[a+32,n]:delete f[h]}return[f,a]})({},${start})`;

export class ProgramPage extends BoardFiles {
  /** Whether it holds something that we did not put there. */
  isForeign = false;
  protected readonly contents = "k&&E.memoryArea(k[0],k[1])";
  private places = new Map<string, Place>();
  /** Where the next entry goes. It is the page's limit if nothing can be added until the page is erased. */
  private end = 0;
  private readonly limit: number;

  private constructor(
    prompt: BoardConsole,
    private readonly address: number,
    bytes: number,
  ) {
    super(prompt);
    this.limit = address + bytes;
  }

  /** Undefined for a board that has none. */
  static async open({ chip, prompt }: Board): Promise<ProgramPage | undefined> {
    if (!chip?.programPage) return undefined;
    const page = new ProgramPage(prompt, chip.programPage.address, chip.programPage.bytes);
    await page.scan();
    return page;
  }

  protected keyOf(name: string): Place | 0 {
    return this.places.get(name) ?? 0;
  }

  async list(): Promise<string[]> {
    return [...this.places.keys()];
  }

  /** A build of Espruino that is longer than its releases runs into the page, and erasing that would break it. */
  async checkIsFree(): Promise<void> {
    const firmwareEnd = await this.prompt.evaluate<number>("process.memory().flash_binary_end|0");
    if ((firmwareEnd & OFFSET_IN_FLASH) <= (this.address & OFFSET_IN_FLASH)) return;
    throw new Failure(
      "oldFirmware",
      "This board's build of Espruino is so long that it reaches into the flash that the games need.",
      "Install a standard one (espruino.com/Download), then try again.",
    );
  }

  /** Erases the page, unless entries of so many bytes can be added to it as it is. */
  async makeRoom(bytes: number): Promise<void> {
    if (!this.hasRoom(bytes)) await this.eraseAll();
  }

  hasRoom(bytes: number): boolean {
    return Math.max(this.end, this.address + MARK.length) + bytes + FILE_HEADER_BYTES <= this.limit;
  }

  async write(name: string, data: Buffer, sent?: Sent): Promise<void> {
    await this.makeRoom(storedSize(data.length));
    if (this.end === this.address) await this.append(PAGE_MARK.name, MARK);
    const place: Place = [this.end + FILE_HEADER_BYTES, data.length];
    const entry = encodeEntry({ name, data });
    await this.append(name, entry, sent);
    sent?.(data.length - entry.length);
    if (data.length) this.places.set(name, place);
    else this.places.delete(name);
  }

  /** A page that has no room to say that a file is gone loses all of them. */
  async erase(name: string): Promise<void> {
    if (this.places.has(name)) await this.makeRoom(FILE_HEADER_BYTES);
    if (this.places.has(name)) await this.write(name, Buffer.alloc(0));
  }

  /** The header goes first, so an entry that is cut short spoils only itself. Flash takes the same bytes twice. */
  private async append(name: string, entry: Buffer, sent?: Sent): Promise<void> {
    const start = this.end;
    this.end += entry.length;
    for (const [offset, chunk] of chunksOf(entry)) {
      await this.prompt.evaluate(`${FLASH}.write(${literal(chunk)},${start + offset})`);
      sent?.(chunk.length);
    }
    if (!(await this.hasBytes(start, entry))) throw arrivedDamaged(name);
  }

  private async eraseAll(): Promise<void> {
    await this.prompt.evaluate(`${FLASH}.erasePage(${this.address})`, ERASE_MS);
    await this.scan();
    if (this.end !== this.address) throw arrivedDamaged("The erased program page");
  }

  private async hasBytes(address: number, data: Buffer): Promise<boolean> {
    for (let at = 0; at < data.length; at += LARGEST_PAGE_FILE) {
      const part = data.subarray(at, at + LARGEST_PAGE_FILE);
      const crc = await this.prompt.evaluate<number>(`E.CRC32(E.memoryArea(${address + at},${part.length}))`);
      if (crc >>> 0 !== crc32(part)) return false;
    }
    return true;
  }

  private async scan(): Promise<void> {
    const { prompt, address, limit } = this;
    const first = await prompt.evaluate<string>(`btoa(E.memoryArea(${address},${MARK.length}))`);
    const start = Buffer.from(first, "base64");
    const isMarked = start.equals(MARK);
    const [places, end] = isMarked
      ? await prompt.evaluate<[Record<string, Place>, number]>(listing(address, limit), ERASE_MS)
      : [{}, address];
    const isSound = await this.hasBytes(end, Buffer.alloc(limit - end, ERASED));
    const isTornMark = start[0] === MARK[0] && start.every((byte, at) => [MARK[at], ERASED].includes(byte));
    this.places = new Map(Object.entries(places));
    this.end = isSound ? end : limit;
    this.isForeign = !isSound && !isMarked && !isTornMark;
  }
}
