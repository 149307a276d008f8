import { Buffer } from "buffer";
import { storedSize } from "../formats/image.ts";
import { ERASED } from "../formats/saves/half.ts";
import { BoardError } from "./console.ts";
import { Failure } from "./failure.ts";
import { arrivedDamaged, BoardFiles, chunksOf, literal, quote, type Sent } from "./files.ts";

export interface Stats {
  totalBytes: number;
  freeBytes: number;
  fileBytes: number;
  trashBytes: number;
}

export const STORAGE = 'require("Storage")';
/** Compacting may erase every page, and a 4 KB page takes up to about 100 ms. */
export const COMPACTED_BYTES_PER_MS = 40;

export const cannotCompact = (): Failure =>
  new Failure(
    "cannotCompact",
    "The board could not compact its Storage.",
    "Charge it if it has a battery, switch it off and on, then run the same command again.",
  );

/** A board's Storage, which is Espruino's own small file system. */
export class BoardStorage extends BoardFiles {
  protected readonly contents = `${STORAGE}.read(k)`;

  protected keyOf(name: string): string {
    return name;
  }

  /**
   * A watch has hundreds of other files. A header that lost power has a name that ends in erased bytes, which Espruino
   * does not list if a zero comes first. Such a file is given with its whole name, by which it can be erased.
   */
  list(): Promise<string[]> {
    const mayBeOurs = String.raw`n[0]=="."||n[0]=="\xff"||n.substr(0,4)=="arca"`;
    const wholeName = String.raw`for(var t=n;s.read(t)===undefined&&n.length<28;)for(t=n+="\x00";t.length<28;)t+="\xff";return t`;
    return this.prompt.evaluate(
      `(function(s){return s.list().filter(function(n){return ${mayBeOurs}}).map(function(n){${wholeName}})})(${STORAGE})`,
    );
  }

  stats(): Promise<Stats> {
    return this.prompt.evaluate(`${STORAGE}.getStats()`);
  }

  /** Free bytes, with what compacting would give back. */
  async room(): Promise<number> {
    const { freeBytes, trashBytes } = await this.stats();
    return freeBytes + trashBytes;
  }

  /** Espruino would compact by itself, but for longer than a write may take, and not when the fit is tight. */
  async makeRoom(bytes: number): Promise<void> {
    const { totalBytes, freeBytes, trashBytes } = await this.stats();
    if (freeBytes >= bytes || !trashBytes) return;
    await this.prompt.evaluate(`${STORAGE}.compact()`, totalBytes / COMPACTED_BYTES_PER_MS);
    // Espruino does not say when it cannot.
    if ((await this.stats()).trashBytes) throw cannotCompact();
  }

  async erase(name: string): Promise<void> {
    await this.prompt.evaluate(`${STORAGE}.erase(${quote(name)})`);
  }

  /** Writes into a file's erased flash. At offset 0 it makes the file anew, unless that has this size and is all erased. */
  async writePart(name: string, data: Buffer, start: number, size: number, sent?: Sent): Promise<void> {
    for (const [at, chunk] of chunksOf(data)) {
      const offset = start + at;
      // A chunk that is sent again may be there already. Espruino would refuse it, or at offset 0 move the file.
      const isThere = `f&&f.length==${size}&&f.substr(${offset},d.length)===d`;
      const call = `(function(s,n,d,f){f=s.read(n);${isThere}||s.write(n,d,${offset},${size})})(${STORAGE},${quote(name)},${literal(chunk)})`;
      await this.prompt.evaluate(call).catch(async (error: unknown) => {
        if (!(error instanceof BoardError && /Unable to find or create file/.test(error.message)))
          throw error;
        throw new Failure(
          "storageFull",
          `The board's Storage is too full: ${name} needs ${storedSize(size)} bytes and there is room for ${await this.room()}.`,
          "Erase files that you can spare in the Espruino IDE, then try again.",
        );
      });
      sent?.(chunk.length);
    }
  }

  /** Any other file of this name and size must have been erased. */
  async write(name: string, data: Buffer, sent?: Sent): Promise<void> {
    const used = data.subarray(0, Math.max(1, data.findLastIndex((byte) => byte !== ERASED) + 1));
    await this.writePart(name, used, 0, data.length, sent);
    sent?.(data.length - used.length);
    if (await this.holds(name, data)) return;
    await this.erase(name);
    throw arrivedDamaged(name);
  }
}
