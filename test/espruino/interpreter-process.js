import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";

/** The real interpreter at its prompt, with its Storage in `folder`, until the test ends. */
export function spawnInterpreter(folder) {
  // On Linux a second thread fills the input queue with no lock, which can crash it if both run at once.
  const [, oneCore] = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  const interpreter = spawn("taskset", ["-c", oneCore, resolve(process.env.ESPRUINO_BIN)], {
    cwd: folder,
    stdio: ["pipe", "pipe", "ignore"],
  });
  onTestFinished(() => void interpreter.kill("SIGKILL"));
  return interpreter;
}
