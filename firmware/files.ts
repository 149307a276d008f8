import type { Setup } from "../src/platform/setup";
import { HAS_PROGRAM_PAGE } from "./wiring.const";

export const storage = require("Storage");

/** A file in the program's own page of flash is always read whole. Espruino's static methods need no `this`. */
export const readFile: typeof storage.read = HAS_PROGRAM_PAGE
  ? (name, offset, length) => arcadeFiles[name] || storage.read(name, offset, length)
  : storage.read;

export function listFiles(pattern: RegExp): string[] {
  return HAS_PROGRAM_PAGE
    ? Object.keys(arcadeFiles).filter((name) => pattern.test(name))
    : storage.list(pattern);
}

export const readSetup = (): Setup => JSON.parse(readFile("arcade.setup") || "{}");
