// A Pico keeps its program in a page of flash outside Storage. The page is a list of files, each after a header of
// text: four hex digits of length, and its name padded with spaces. A later file takes the place of an earlier one
// of its name, and an empty one removes it. So a flash can add to the page without erasing it.
import { Buffer } from "buffer";
import { FILE_HEADER_BYTES, SETUP_FILE, SHELL_FILE, storedSize, type BuiltFile } from "./image.ts";

const LENGTH_DIGITS = 4;
/** A string that points into flash has a length of 16 bits. */
export const LARGEST_PAGE_FILE = 0xffff;
const ERASED = 0xff;

/** The first entry, which shows that the page is ours. */
export const PAGE_MARK: BuiltFile = { name: "espruino-arcade", data: Buffer.alloc(0) };
/** The mark, and an erased header that ends the list. */
export const PAGE_OVERHEAD = 2 * FILE_HEADER_BYTES;

/** The setup is written last and removed first, so a page that has one holds a whole program. */
export const pageBootCode = (address: number): string =>
  "var arcadeFiles={};" +
  `(function(a,h,n){for(;(n=parseInt((h=E.memoryArea(a,32)).substr(0,4),16))>=0;a+=32+n+(-n&3))` +
  `h=(""+h.substr(4)).trim(),n?arcadeFiles[h]=E.memoryArea(a+32,n):delete arcadeFiles[h]})(${address});` +
  `if(arcadeFiles["${SETUP_FILE}"])eval(arcadeFiles["${SHELL_FILE}"])`;

/** Starts such a program from Storage, on a board that it was forced on, and that has no page. */
export const PAGELESS_BOOT_CODE =
  'var arcadeFiles={};(function(s){s.list(/^arcade/).forEach(function(n){arcadeFiles[n]=s.read(n)})})(require("Storage"));' +
  `eval(arcadeFiles["${SHELL_FILE}"])`;

export function encodeEntry({ name, data }: BuiltFile): Buffer {
  const entry = Buffer.alloc(storedSize(data.length), " ");
  entry.write(data.length.toString(16).padStart(LENGTH_DIGITS, "0") + name, "latin1");
  data.copy(entry, FILE_HEADER_BYTES);
  return entry;
}

/** Undefined for a header that is erased or damaged. */
export function decodeEntryHeader(header: Buffer): { name: string; length: number } | undefined {
  const [, length, name] =
    /^([\da-f]{4})([!-~]+) *$/.exec(header.toString("latin1", 0, FILE_HEADER_BYTES)) ?? [];
  return name ? { name, length: parseInt(length, 16) } : undefined;
}

/** The whole of a page that holds these files. */
export function encodePage(files: BuiltFile[], pageBytes: number): Buffer {
  const page = Buffer.alloc(pageBytes, ERASED);
  Buffer.concat([PAGE_MARK, ...files].map(encodeEntry)).copy(page);
  return page;
}
