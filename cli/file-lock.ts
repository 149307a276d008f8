// The operating system holds the lock, so it ends with its process, however that ends.
import { closeSync, openSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Gives the way to unlock, or undefined if another holds the lock. The file stays, and its content means nothing. */
export function lockFile(path: string): (() => void) | undefined {
  // It is native code, so only a command that locks loads it. Its version is fixed, since 1.6.0 crashes Node 20.
  const { tryLock }: { tryLock(descriptor: number): boolean } = require("fs-native-extensions");
  const descriptor = openSync(path, "a+");
  let granted = false;
  try {
    granted = tryLock(descriptor);
  } finally {
    if (!granted) closeSync(descriptor);
  }
  return granted ? () => closeSync(descriptor) : undefined;
}
