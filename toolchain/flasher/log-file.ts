// The file that holds both halves of the saves, on whole pages of flash. firmware/save-flash.ts is its other user.
import { Buffer } from "buffer";
import { halfStrideOf, type Chip } from "../../firmware/boards/chip.ts";
import { FIRST_RECORD_AT, HEADER_AT } from "../../src/shell/saves/format/parts.const.ts";
import { crc32 } from "../formats/crc32.ts";
import { FILE_HEADER_BYTES, storedSize, type BuiltFile } from "../formats/image.ts";
import { encodeHalf, ERASED, generationOf, type Save } from "../formats/saves/half.ts";
import { encodeSaves, LOG_FILE, RELEASED_FILES, WATCH_HALF_FILES } from "../formats/saves/stored.ts";
import type { Board } from "./board.ts";
import { arrivedDamaged, chunksOf, literal, quote } from "./files.ts";
import { cannotCompact, COMPACTED_BYTES_PER_MS, STORAGE } from "./storage.ts";

/** It fills the gap between the files before the log and the start of a page. */
export const PAD_FILE = "arcade.pad";
const SMALLEST_FILE = storedSize(1);
const NAME_BYTES = 28;

export const logBytes = (chip: Chip): number => 2 * halfStrideOf(chip);

/** What the pad takes behind so many bytes of files. `layoutCode` works out the same on the board. */
export function padBytes(before: number, { pageBytes }: Chip): number {
  const gap = -(before + FILE_HEADER_BYTES) & (pageBytes - 1);
  return gap && gap < SMALLEST_FILE ? gap + pageBytes : gap;
}

/** Where the log's data lies in flash, if the firmware would agree to erase its pages. */
async function logAddress({ prompt, chip: actual }: Board, chip: Chip): Promise<number | undefined> {
  // The addresses of another kind of board are not ours to guess.
  if (actual !== chip) return undefined;
  const { storageAddress, pageBytes } = chip;
  const mapping = storageAddress
    ? `+${storageAddress}-E.getAddressOf(E.memoryArea(${storageAddress},1),true)`
    : "";
  const address = await prompt.evaluate<number>(
    `(function(d,a){a=E.getAddressOf(d,true)${mapping};return d.length==${logBytes(chip)}&&a%${pageBytes}==0&&` +
      `E.toString(require("Flash").read(${LOG_FILE.length},a-${NAME_BYTES}))=="${LOG_FILE}"?a:0})(${STORAGE}.read("${LOG_FILE}")||"")`,
  );
  return address || undefined;
}

/** Whether the log lies on whole pages. On a board of another kind, only its size is known. */
export async function isAligned(board: Board, chip: Chip): Promise<boolean> {
  if (board.chip === chip) return !!(await logAddress(board, chip));
  return (await board.storage.inspect([LOG_FILE], "d.length")).get(LOG_FILE) === logBytes(chip);
}

/** Whether it would still do so after a compaction, which closes the gaps that erased files have left before it. */
export async function staysAligned({ prompt }: Board, { pageBytes }: Chip): Promise<boolean> {
  const bytesToItsEnd = await prompt.evaluate<number>(
    `(function(s,l){return l.slice(l.indexOf("${LOG_FILE}")+1).reduce(function(t,n){n=(s.read(n)||"").length;return t-32-n-(-n&3)},s.getStats().fileBytes)})(${STORAGE},${STORAGE}.list())`,
  );
  return bytesToItsEnd % pageBytes === 0;
}

/** Whether `writeOtherHalf` can be used. */
export const canTakeTurns = async (board: Board, chip: Chip): Promise<boolean> =>
  !!chip.isWatch || !!(await logAddress(board, chip));

/** As the firmware rolls over: the half in use stays whole, and the other takes over once its header is written. */
export async function writeOtherHalf(board: Board, chip: Chip, saves: Save[]): Promise<void> {
  const { storage, prompt } = board;
  const stride = halfStrideOf(chip);
  const places = [0, 1].map((half) =>
    chip.isWatch ? { name: WATCH_HALF_FILES[half], start: 0 } : { name: LOG_FILE, start: half * stride },
  );
  const generations = [];
  for (const { name, start } of places)
    generations.push(generationOf(await storage.readPart(name, start, FIRST_RECORD_AT)));
  const newest = Math.max(...generations);
  const { name, start } = places[+(generations[0] > 0 && generations[0] === newest)];
  const size = chip.isWatch ? chip.saveHalfBytes : logBytes(chip);

  if (chip.isWatch) {
    await storage.erase(name);
    await storage.makeRoom(storedSize(size));
    await storage.write(name, Buffer.alloc(size, ERASED));
  } else {
    const address = await logAddress(board, chip);
    if (!address) throw new Error("The save log is not on whole pages.");
    for (let at = 0; at < stride; at += chip.pageBytes)
      await prompt.evaluate(`require("Flash").erasePage(${address + start + at})`);
  }
  const half = encodeHalf(saves, newest + 1);
  for (const [from, to] of [
    [FIRST_RECORD_AT, half.length],
    [HEADER_AT, FIRST_RECORD_AT],
  ]) {
    const part = half.subarray(from, to);
    await storage.writePart(name, part, start + from, size);
    const crcs = await storage.inspect<number>([name], `E.CRC32(d.substr(${start + from},${part.length}))`);
    if ((crcs.get(name) ?? 0) >>> 0 !== crc32(part)) throw arrivedDamaged(name);
  }
}

export interface Layout {
  /** They get their places before the log, and stay erased until they are written. */
  reserved: BuiltFile[];
  /** Written in the same line, since the next flash needs it to know the board. */
  record?: BuiltFile;
  /** Whether the record goes behind the log. */
  isLogFirst?: boolean;
  /** Whether to erase all free flash too, where a compaction that lost power may have left bytes. */
  sweeps?: boolean;
}

/** The global that holds the saves while they are off the flash: pieces of a half, and where each goes. */
const STAGED = "arcadeHalf";

/** An expression that lays the log out anew, and is safe to run twice. It is false if Storage would not compact. */
export function layoutCode(chip: Chip, { reserved, record, isLogFirst, sweeps }: Layout): string {
  const sizes = reserved.map(({ name, data }) => [name, data.length]);
  // The log has all that release 1's files have, and their spare wins over their log, so the newest goes last.
  const erased = [
    ...RELEASED_FILES,
    ...WATCH_HALF_FILES,
    LOG_FILE,
    PAD_FILE,
    ...reserved.map(({ name }) => name),
    ...(record ? [record.name] : []),
  ];
  const writeRecord = record ? `s.write("${record.name}",${literal(record.data)});` : "";
  return [
    `(function(s,h,n){function make(f,b){s.write(f,[255],0,b)}`,
    `${quote(erased)}.forEach(function(f){s.erase(f)});`,
    // A compaction erases only as far as the last file reaches.
    sweeps
      ? `n=s.getStats().freeBytes-32;if(n>0)try{make("${PAD_FILE}",n)}catch(e){}s.erase("${PAD_FILE}");`
      : "",
    `s.compact();if(s.getStats().trashBytes)return false;`,
    isLogFirst ? "" : writeRecord,
    `${quote(sizes)}.forEach(function(f){make(f[0],f[1])});`,
    `n=s.getStats();n=(n.freeBytes-n.totalBytes-32)&${chip.pageBytes - 1};`,
    `if(n)make("${PAD_FILE}",n-32+(n<${SMALLEST_FILE}?${chip.pageBytes}:0));`,
    `make("${LOG_FILE}",${logBytes(chip)});h.forEach(function(p){s.write("${LOG_FILE}",p[1],p[0])});`,
    isLogFirst ? writeRecord : "",
    `return true})(${STORAGE},${STAGED})`,
  ].join("");
}

/**
 * For a stopped board. The saves wait in its RAM while one line takes them off the flash and puts them back, so a
 * link that is lost cannot part them from the board. A loss of power can, and the caller must have another copy.
 */
export async function layOutLog(board: Board, chip: Chip, saves: Save[], layout: Layout): Promise<void> {
  const { prompt, storage } = board;
  const half = encodeHalf(saves, 1);
  const pieces = [
    ...chunksOf(half.subarray(FIRST_RECORD_AT)).map(([at, chunk]) => [FIRST_RECORD_AT + at, chunk] as const),
    [HEADER_AT, half.subarray(HEADER_AT, FIRST_RECORD_AT)] as const,
  ];
  await prompt.evaluate(`global.${STAGED}=[]`);
  for (const [index, [offset, piece]] of pieces.entries()) {
    const crc = await prompt.evaluate<number>(
      `E.CRC32((${STAGED}[${index}]=[${offset},${literal(piece)}])[1])`,
    );
    if (crc >>> 0 !== crc32(piece)) throw arrivedDamaged(LOG_FILE);
  }
  const { totalBytes } = await storage.stats();
  if (!(await prompt.evaluate(layoutCode(chip, layout), (2 * totalBytes) / COMPACTED_BYTES_PER_MS)))
    throw cannotCompact();
  await prompt.evaluate(`delete global.${STAGED}`);
  for (const [name, data] of encodeSaves(saves, chip))
    if (!(await storage.holds(name, data))) throw arrivedDamaged(name);
  if (!(await isAligned(board, chip))) throw cannotCompact();
}
