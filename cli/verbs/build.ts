import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHIPS } from "../../firmware/boards/profile.ts";
import { storedSize, totalSize, type BuiltFile } from "../build/files.ts";
import { buildFirmware } from "../build/index.ts";
import type { BuildOptions } from "../options.ts";
import { loadProfile } from "../profile/load.ts";
import { fileError } from "../user-error.ts";

function writeFiles(folder: string, files: BuiltFile[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const { name, data } of files) writeFileSync(join(folder, name), data);
  } catch (error) {
    throw fileError("write", folder, error);
  }
}

export default async function build(options: BuildOptions & { out: string }): Promise<void> {
  const { profile, files } = await buildFirmware(options, loadProfile(options.board));
  writeFiles(options.out, files);

  const { title, storageBytes } = CHIPS[profile.chip];
  const line = (name: string, bytes: number): string =>
    `${name.padEnd(16)}${String(bytes).padStart(7)} bytes`;
  for (const { name, data } of files) console.log(line(name, storedSize(data.length)));
  const share = Math.round((100 * totalSize(files)) / storageBytes);
  console.log(`${line("In Storage", totalSize(files))} of the ${title}'s ${storageBytes} (${share}%)`);
}
