// Reads the files of a .zip or a .tgz.
import { Buffer } from "buffer";
import { Gunzip, unzipSync } from "fflate";
import { parseTar } from "nanotar";
import { UserError } from "../user-error.ts";

export interface NamedFile {
  name: string;
  data: Buffer;
}

export const LARGEST_ARCHIVE_BYTES = 100e6;
const LARGEST_UNPACKED_BYTES = 200e6;
/** A piece may grow a thousandfold before its size can be checked. */
const PIECE_BYTES = 16_384;
const [GZIP_MAGIC, ZIP_MAGIC] = ["\x1f\x8b", "PK"];

const magicOf = ({ data }: NamedFile): string => data.toString("latin1", 0, 2);

export const isArchive = (file: NamedFile): boolean => [GZIP_MAGIC, ZIP_MAGIC].includes(magicOf(file));

function gunzip(data: Buffer, count: (bytes: number) => void): Uint8Array {
  const pieces: Uint8Array[] = [];
  const stream = new Gunzip((piece) => {
    count(piece.length);
    pieces.push(piece);
  });
  for (let at = 0; at < data.length; at += PIECE_BYTES)
    stream.push(data.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= data.length);
  // The reader of tar files wants memory that holds nothing else.
  return new Uint8Array(Buffer.concat(pieces));
}

/** The files whose paths match `wanted`, under those paths. */
export function unpack(archive: NamedFile, wanted: RegExp): NamedFile[] {
  let unpacked = 0;
  function count(bytes: number): void {
    if ((unpacked += bytes) > LARGEST_UNPACKED_BYTES)
      throw new UserError(
        `${archive.name} unpacks to over ${LARGEST_UNPACKED_BYTES / 1e6} MB. Check that it is the right download.`,
      );
  }
  function filter({ name, originalSize = 0 }: { name: string; originalSize?: number }): boolean {
    if (wanted.test(name)) count(originalSize);
    return wanted.test(name);
  }
  try {
    const entries =
      magicOf(archive) === ZIP_MAGIC
        ? Object.entries(unzipSync(archive.data, { filter })).map(([name, data]) => ({ name, data }))
        : parseTar(gunzip(archive.data, count), { filter });
    return entries.map(({ name, data }) => ({ name, data: Buffer.from(data ?? []) }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${archive.name} is cut off or damaged. Download it again.`);
  }
}
