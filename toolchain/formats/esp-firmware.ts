// Espruino's three files for an Espressif chip. They are told apart and checked by what is in them, whatever their names.
import type { Buffer } from "buffer";
import type { Chip, Installation } from "../../firmware/boards/chip.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { UserError } from "../user-error.ts";

export interface FirmwareFile {
  name: string;
  data: Buffer;
}

export interface PlacedFile extends FirmwareFile {
  address: number;
}

export const LARGEST_FIRMWARE_BYTES = 16e6;

// From ESP-IDF's esp_app_format.h and esp_flash_partitions.h.
const IMAGE_MAGIC = 0xe9;
const [SEGMENT_COUNT_AT, CHIP_ID_AT, IMAGE_HEADER_BYTES, SEGMENT_HEADER_BYTES] = [1, 12, 24, 8];
const CHECKSUM_SEED = 0xef;
const TABLE_AT = 0x8000;
const ENTRY_MAGIC = 0x50aa;
const [ENTRY_BYTES, ENTRY_TYPE_AT, ENTRY_OFFSET_AT, ENTRY_SIZE_AT] = [32, 2, 4, 8];
const APP_TYPE = 0;
const ARCHIVE_MAGICS = [0x8b1f, 0x4b50];

const PARTS = { bootloader: "the bootloader", table: "the partition table", program: "Espruino itself" };
type Part = keyof typeof PARTS;

/** An image is a list of segments, and then a checksum of them in the last of 16 bytes. */
function isWhole(image: Buffer): boolean {
  let checksum = CHECKSUM_SEED;
  let at = IMAGE_HEADER_BYTES;
  for (let segment = 0; segment < image[SEGMENT_COUNT_AT]; segment++) {
    if (at + SEGMENT_HEADER_BYTES > image.length) return false;
    const end = at + SEGMENT_HEADER_BYTES + image.readUInt32LE(at + 4);
    if (end > image.length) return false;
    for (at += SEGMENT_HEADER_BYTES; at < end; at++) checksum ^= image[at];
  }
  return image[at | 15] === checksum;
}

function partOf({ name, data }: FirmwareFile, { title, installation }: Chip): Part | undefined {
  if (data.length < ENTRY_BYTES) return undefined;
  if (ARCHIVE_MAGICS.includes(data.readUInt16LE(0)))
    throw new UserError(`${name} is an archive. Unpack it, and give the three .bin files in it.`);
  if (data.readUInt16LE(0) === ENTRY_MAGIC) return "table";
  if (data[0] !== IMAGE_MAGIC) return undefined;
  const chipId = data.readUInt16LE(CHIP_ID_AT);
  if (chipId !== installation?.imageChipId) {
    const other = Object.values(CHIPS).find((chip) => chip.installation?.imageChipId === chipId);
    throw new UserError(
      `${name} is for ${other ? `the ${other.title}` : "another chip"}, and this board has the ${title}. Download the files for the ${title}.`,
    );
  }
  if (!isWhole(data)) throw new UserError(`${name} is cut off or damaged. Download it again.`);
  if (data.length <= TABLE_AT - installation.bootloaderAt) return "bootloader";
  if (data.includes("Espruino")) return "program";
  throw new UserError(`${name} is firmware, but not Espruino. Download Espruino's own files.`);
}

function programAddress(table: FirmwareFile, program: FirmwareFile): number {
  const { data } = table;
  for (
    let at = 0;
    at + ENTRY_BYTES <= data.length && data.readUInt16LE(at) === ENTRY_MAGIC;
    at += ENTRY_BYTES
  ) {
    if (data[at + ENTRY_TYPE_AT] !== APP_TYPE) continue;
    if (program.data.length <= data.readUInt32LE(at + ENTRY_SIZE_AT))
      return data.readUInt32LE(at + ENTRY_OFFSET_AT);
    break;
  }
  throw new UserError(
    `${table.name} has no room for ${program.name}. Take all three files from one download.`,
  );
}

/** Gathers the files, which may come one at a time. A later file takes the place of an earlier one of its kind. */
export class FirmwareSet {
  private readonly files: Partial<Record<Part, FirmwareFile>> = {};

  constructor(private readonly chip: Chip & { installation: Installation }) {}

  /** Other files of the download, such as its README, are passed over if any of the three comes with them. */
  add(files: FirmwareFile[]): void {
    const found = files.map((file) => ({ file, part: partOf(file, this.chip) }));
    if (files.length && !found.some(({ part }) => part))
      throw new UserError(
        `${files[0].name} is none of Espruino's three files. Give the .bin files for the ${this.chip.title}.`,
      );
    for (const { file, part } of found) if (part) this.files[part] = file;
  }

  /** Each part in words, with the name of its file if that has come. */
  get parts(): [part: string, name?: string][] {
    return Object.entries(PARTS).map(([part, words]) => [words, this.files[part as Part]?.name]);
  }

  /** Undefined until all three are there. */
  placed(): PlacedFile[] | undefined {
    const { bootloader, table, program } = this.files;
    if (!bootloader || !table || !program) return undefined;
    return [
      { ...bootloader, address: this.chip.installation.bootloaderAt },
      { ...table, address: TABLE_AT },
      { ...program, address: programAddress(table, program) },
    ];
  }
}
