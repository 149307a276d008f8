// Compiles the emulator, once for each version of its source.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { digest } from "../../toolchain/compiler/cache.ts";
import { CACHE_FOLDER } from "../../toolchain/paths.ts";

const SOURCE = fileURLToPath(new URL("emulator", import.meta.url));
const OPTIONS = ["-O2", "-flto", "-fno-strict-aliasing", "-Wall", "-lunicorn", "-ldl"];

/** Returns the program's path. */
export function compileEmulator() {
  const files = readdirSync(SOURCE).map((name) => join(SOURCE, name));
  const program = join(CACHE_FOLDER, digest(...OPTIONS, ...files.map((file) => readFileSync(file))));
  if (existsSync(program)) return program;
  mkdirSync(CACHE_FOLDER, { recursive: true });
  const unfinished = `${program}.${process.pid}`;
  const sources = files.filter((file) => file.endsWith(".c"));
  try {
    execFileSync("cc", ["-o", unfinished, ...sources, ...OPTIONS], { stdio: "pipe" });
  } catch (error) {
    throw new Error(
      `The emulator did not compile. It needs a C compiler and Debian's libunicorn-dev.\n${error.stderr ?? error.message}`,
    );
  }
  renameSync(unfinished, program);
  return program;
}
