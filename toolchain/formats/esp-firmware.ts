// Espruino's three files for an Espressif chip. They are told apart and checked by what is in them, whatever their names.
import type { Buffer } from "buffer";
import type { Chip, Installation } from "../../firmware/boards/chip.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { UserError } from "../user-error.ts";
import { isArchive, unpack, type NamedFile } from "./archive.ts";

export interface PlacedFile extends NamedFile {
  address: number;
}

/** The release for all boards. It has a folder of three files for each Espressif chip. */
export const DOWNLOAD_NAME = "espruino_2v29.zip";

// From ESP-IDF's esp_app_format.h and esp_flash_partitions.h.
const IMAGE_MAGIC = 0xe9;
const [SEGMENT_COUNT_AT, CHIP_ID_AT, IMAGE_HEADER_BYTES, SEGMENT_HEADER_BYTES] = [1, 12, 24, 8];
const CHECKSUM_SEED = 0xef;
const TABLE_AT = 0x8000;
const ENTRY_MAGIC = 0x50aa;
const [ENTRY_BYTES, ENTRY_TYPE_AT, ENTRY_OFFSET_AT, ENTRY_SIZE_AT] = [32, 2, 4, 8];
const APP_TYPE = 0;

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

const isTable = (data: Buffer): boolean => data.length >= ENTRY_BYTES && data.readUInt16LE(0) === ENTRY_MAGIC;

function partOf({ name, data }: NamedFile, { title, installation }: Chip): Part | undefined {
  if (data.length < ENTRY_BYTES) return undefined;
  if (isTable(data)) return "table";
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

function programAddress(table: NamedFile, program: NamedFile): number {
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

/** The files of the archive's folder for this chip. A variant's folder has a longer name than the plain build's. */
function folderFor(archive: NamedFile, chip: Chip): NamedFile[] {
  const files = unpack(archive, /\.bin$/i);
  const folderOf = ({ name }: NamedFile): string => name.replace(/[^/]*$/, "");
  const isForChip = ({ data }: NamedFile): boolean =>
    data.length >= ENTRY_BYTES &&
    data[0] === IMAGE_MAGIC &&
    data.readUInt16LE(CHIP_ID_AT) === chip.installation?.imageChipId;
  const folder = files
    .filter(({ data }) => isTable(data))
    .map(folderOf)
    .sort((one, other) => one.length - other.length)
    .map((path) => files.filter((file) => folderOf(file) === path))
    .find((inFolder) => inFolder.some(isForChip));
  const parts = folder?.map((file) => partOf(file, chip));
  if (folder && Object.keys(PARTS).every((part) => parts?.includes(part as Part))) return folder;
  throw new UserError(`${archive.name} has no Espruino for the ${chip.title}. Download ${DOWNLOAD_NAME}.`);
}

/** Gathers the files, which may come in an archive or one at a time. A later file takes the place of an earlier one of its kind. */
export class FirmwareSet {
  private readonly files: Partial<Record<Part, NamedFile>> = {};

  constructor(private readonly chip: Chip & { installation: Installation }) {}

  /** Other files of the download, such as its README, are passed over if any of the three comes with them. */
  add(files: NamedFile[]): void {
    const found = files
      .flatMap((file) => (isArchive(file) ? folderFor(file, this.chip) : [file]))
      .map((file) => ({ file, part: partOf(file, this.chip) }));
    if (files.length && !found.some(({ part }) => part))
      throw new UserError(
        `${files[0].name} is not Espruino's download, or a part of it. Give ${DOWNLOAD_NAME} as it was downloaded.`,
      );
    for (const { file, part } of found) if (part) this.files[part] = file;
  }

  /** In words. */
  get missing(): string[] {
    return Object.entries(PARTS).flatMap(([part, words]) => (this.files[part as Part] ? [] : [words]));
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
