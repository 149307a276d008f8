// `site --firmware`: the parts of Espruino's download that the site's boards need, and the notice that must go with them.
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { zipSync } from "fflate";
import { CHIPS, type ChipName } from "../../firmware/boards/chips.ts";
import { isArchive, LARGEST_ARCHIVE_BYTES, unpack, type NamedFile } from "../../toolchain/formats/archive.ts";
import { DOWNLOAD_NAME, FirmwareSet } from "../../toolchain/formats/esp-firmware.ts";
import { fileError, reasonOf, UserError } from "../../toolchain/user-error.ts";

export interface Firmware {
  /** A zip of each chip's three files. */
  archives: Map<ChipName, Uint8Array>;
  notice: string;
}

/** So that the same download gives the same site. */
const PACKED_ON = "2020-01-02";

const noticeOf = (name: string): string => `This site includes Espruino's firmware, unchanged, from ${name}.

Espruino is copyright Gordon Williams and its contributors, and is subject to the terms of the Mozilla Public License,
version 2.0, which is at https://mozilla.org/MPL/2.0/. Its source code, with the notices of the libraries in it, is at
https://github.com/espruino/Espruino. For Espressif's chips it is built with ESP-IDF, which is subject to the Apache
License, version 2.0: https://github.com/espressif/esp-idf.
`;

function readDownload(path: string): NamedFile {
  try {
    if (statSync(path).size > LARGEST_ARCHIVE_BYTES)
      throw new UserError(
        `${path} is over ${LARGEST_ARCHIVE_BYTES / 1e6} MB. Give ${DOWNLOAD_NAME} to --firmware.`,
      );
    const file = { name: basename(path), data: readFileSync(path) };
    if (isArchive(file)) return file;
    throw new UserError(
      `${path} is no .zip or .tgz. Give ${DOWNLOAD_NAME} to --firmware, as it was downloaded.`,
    );
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** It is enough that the download suits one of the chips. Visitors with another are asked for their own. */
export function readFirmware(path: string, chips: ChipName[]): Firmware {
  const download = readDownload(path);
  const licences = unpack(download, /(^|\/)licen[cs]es?(\.txt)?$/i).map(({ data }) => data.toString());
  const archives: Firmware["archives"] = new Map();
  const faults: string[] = [];
  for (const name of new Set(chips)) {
    const { installation, ...chip } = CHIPS[name];
    if (!installation) continue;
    try {
      const set = new FirmwareSet({ ...chip, installation });
      set.add([download]);
      const files = set.placed()?.map((file) => [basename(file.name), file.data]) ?? [];
      archives.set(name, zipSync(Object.fromEntries(files), { mtime: PACKED_ON }));
    } catch (error) {
      faults.push(reasonOf(error));
    }
  }
  if (!archives.size)
    throw new UserError(faults[0] ?? "None of these boards needs Espruino put on it. Leave out --firmware.");
  for (const fault of faults) console.error(`Visitors must bring Espruino for one chip. ${fault}`);
  return { archives, notice: [noticeOf(download.name), ...licences].join("\n") };
}
