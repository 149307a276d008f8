import { existsSync } from "node:fs";

const INPUTS = {
  ESPRUINO_BIN: "a Linux build of Espruino",
  WEBIDE_DIR: "a checkout of espruino/EspruinoWebIDE, which has the Bangle.js 2 emulator",
};

/** Vitest calls this before the suite. */
export function setup() {
  const missing = Object.entries(INPUTS).filter(([name]) => !existsSync(process.env[name] ?? ""));
  if (missing.length) throw new Error(missing.map(([name, what]) => `Set ${name} to ${what}.`).join(" "));
}
