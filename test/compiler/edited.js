import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { scratchFolder } from "../support/command.js";

/** A folder with a copy of the firmware's sources, which lasts for one test. */
export function copySources() {
  const root = scratchFolder();
  for (const folder of ["src", "firmware"])
    cpSync(join(PACKAGE_ROOT, folder), join(root, folder), { recursive: true });
  return root;
}

/** Builds a copy of the sources with a line added to one file. Gives the build, and that line's place. */
export function buildWith(line, path = "src/games/classic/index.ts", board = "pixljs") {
  const root = copySources();
  const file = join(root, path);
  const place = `${path}:${readFileSync(file, "utf8").split("\n").length}`;
  appendFileSync(file, `${line}\n`);
  return { built: buildFirmware({ games: "classic" }, loadProfile(board), root), place };
}
