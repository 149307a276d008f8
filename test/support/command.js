import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../../cli/bin.js", import.meta.url));

/** The same command, but quicker to start where bundle-command.js has run. */
export const QUICK_BIN = process.env.ARCADE_BUNDLED_COMMAND ?? BIN;

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts espruino-arcade. `ended` gives its status and output. */
export function startCommand(args, cwd, bin = QUICK_BIN) {
  const child = spawn(process.execPath, [bin, ...args], { cwd });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (output[stream] += chunk));
  child.stdin.on("error", () => {});
  return { child, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export function command(args, { cwd, input = "", bin } = {}) {
  const { child, ended } = startCommand(args, cwd, bin);
  child.stdin.end(input);
  return ended;
}
