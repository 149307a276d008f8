import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHIPS } from "../../firmware/boards/profile.ts";
import { storedSize, totalSize, type BuiltFile } from "../build/files.ts";
import { buildFirmware } from "../build/index.ts";
import type { BuildOptions } from "../options.ts";
import { loadProfile } from "../profile/load.ts";
import { fileError, UserError } from "../user-error.ts";

function writeFiles(folder: string, files: BuiltFile[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const { name, data } of files) writeFileSync(join(folder, name), data);
  } catch (error) {
    throw fileError("write", folder, error);
  }
}

export default async function build(
  options: BuildOptions & { out: string; appLoader?: boolean },
): Promise<void> {
  const profile = loadProfile(options.board);
  if (options.appLoader && profile.chip !== "BANGLEJS2") {
    throw new UserError(
      `The App Loader installs on a Bangle.js 2, and this build is for "${profile.title}". Give --board banglejs2, or leave out --app-loader.`,
    );
  }
  const { files } = await buildFirmware(options, profile);
  writeFiles(
    options.out,
    options.appLoader ? await (await import("../build/app-loader.ts")).appLoaderFiles(files) : files,
  );

  const { title, storageBytes } = CHIPS[profile.chip];
  const line = (name: string, bytes: number): string =>
    `${name.padEnd(16)}${String(bytes).padStart(7)} bytes`;
  for (const { name, data } of files) console.log(line(name, storedSize(data.length)));
  const share = Math.round((100 * totalSize(files)) / storageBytes);
  console.log(`${line("In Storage", totalSize(files))} of the ${title}'s ${storageBytes} (${share}%)`);
}
