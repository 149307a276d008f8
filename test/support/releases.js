// The storage file, backup and recording that each release made. The first two both called themselves 1.0.0.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { decodeStorageFile } from "../../toolchain/formats/storage-file.ts";

export const RELEASES = ["ddbada4", "c0c5684", "2.0.0"];

export const fixturePath = (release, name) =>
  fileURLToPath(new URL(`../fixtures/releases/${release}/${name}`, import.meta.url));

export function storageOf(release) {
  const path =
    release === RELEASES[0]
      ? new URL("../fixtures/storage-v1.json", import.meta.url)
      : fixturePath(release, "storage.json");
  return decodeStorageFile(readFileSync(path, "utf8"));
}
