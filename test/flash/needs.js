import { spawnSync } from "node:child_process";

/** Vitest calls this before the suite. */
export function setup() {
  if (spawnSync("socat", ["-V"]).error)
    throw new Error("These tests need socat on PATH. Install it, then try again.");
}
