import type { Setup } from "../src/platform/setup";
import { HAS_PROGRAM_PAGE, IS_WATCH } from "./wiring.const";

export const storage = require("Storage");

export const ownApp = IS_WATCH ? global.arcadeApp : undefined;

/** A file in the program's own page of flash is always read whole. Espruino's static methods need no `this`. */
export const readFile: typeof storage.read = HAS_PROGRAM_PAGE
  ? (name, offset, length) => arcadeFiles[name] || storage.read(name, offset, length)
  : IS_WATCH && ownApp
    ? (name, offset, length) => storage.read(ownApp.files[name] || name, offset, length)
    : storage.read;

export function listFiles(pattern: RegExp): string[] {
  if (IS_WATCH && ownApp) return Object.keys(ownApp.files).filter((name) => pattern.test(name));
  return HAS_PROGRAM_PAGE
    ? Object.keys(arcadeFiles).filter((name) => pattern.test(name))
    : storage.list(pattern);
}

export const readSetup = (): Setup => JSON.parse(readFile("arcade.setup") || "{}");
