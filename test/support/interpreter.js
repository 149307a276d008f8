// Runs Espruino's own Linux build, which ESPRUINO_BIN names.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

export const ESPRUINO_BIN = process.env.ESPRUINO_BIN && resolve(process.env.ESPRUINO_BIN);

const FLASH_BYTES = 256 * 1024;
/** What `E.reverseByte` calls. Nothing else does, so callgrind can start a new count there. */
const MARKER = "jswrap_espruino_reverseByte";

/** What two marks cost with nothing between them, once the first pair has warmed the call up. */
const EMPTY_COUNT = "E.reverseByte(0);E.reverseByte(0);".repeat(2);

/** A Map of files as Espruino lays them out in Storage. */
export function storageImage(files) {
  const parts = [...files].flatMap(([name, data]) => {
    const header = Buffer.alloc(32);
    header.writeUInt32LE(data.length);
    header.write(name, 4);
    return [header, Buffer.from(data), Buffer.alloc(-data.length & 3, 0xff)];
  });
  return Buffer.concat(parts);
}

export function flashImage(files) {
  const used = storageImage(files);
  if (used.length > FLASH_BYTES - 20_000) throw new Error("These files do not fit the Linux build's Storage");
  return Buffer.concat([used, Buffer.alloc(FLASH_BYTES - used.length, 0xff)]);
}

/**
 * Runs a script over a Storage that holds `files`. With `counting`, also returns the instructions between
 * each odd call of `E.reverseByte` and the next.
 */
export async function runOnInterpreter(script, files, counting = false, timeout = 0) {
  const folder = mkdtempSync(join(tmpdir(), "espruino-"));
  const callgrind = [
    "--tool=callgrind",
    "--toggle-collect=main",
    `--dump-before=${MARKER}`,
    "--combine-dumps=yes",
    // Only the totals are read. Charging the interpreter's inner functions to their callers keeps dumps small.
    "--dump-line=no",
    ...["jsv", "jsl", "jsp", "_js"].map((prefix) => `--fn-skip=${prefix}*`),
    "--callgrind-out-file=counts",
  ];
  const [command, ...args] = [...(counting ? ["valgrind", ...callgrind] : []), ESPRUINO_BIN, "script.js"];
  try {
    writeFileSync(join(folder, "espruino.flash"), flashImage(files));
    writeFileSync(join(folder, "script.js"), (counting ? EMPTY_COUNT : "") + script);
    const { stdout, signal } = await promisify(execFile)(command, args, {
      cwd: folder,
      timeout,
      killSignal: "SIGKILL",
      maxBuffer: 1 << 28,
    }).catch((error) => {
      if (error.code === "ENOENT") throw new Error(`${command} was not found. Install it, then try again.`);
      return error;
    });
    const lines = [...stdout.split(/\r?\n/), ...(signal ? [`Ended by ${signal}`] : [])];
    if (!counting) return { lines };
    const totals = [...readFileSync(join(folder, "counts"), "latin1").matchAll(/^totals: (\d+)/gm)].map(
      (match) => Number(match[1]),
    );
    const [, overhead, ...counts] = totals.filter((_, index) => index % 2);
    return { lines, counts: counts.map((count) => count - overhead) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
