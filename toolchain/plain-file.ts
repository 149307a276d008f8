// Guards for the files that a user names, which may as easily be a serial port or a link.
import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { UserError } from "./user-error.ts";

/** Reading a device or a pipe can wait for ever, and replacing one destroys it. */
export function refuseDevice(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile() && !stats.isDirectory())
    throw new UserError(`${path} is not a plain file, so it was left alone. Name a file instead.`);
}

/** All or nothing, so that a failure leaves the old content whole. A link stays a link. */
export function replaceFile(path: string, text: string): void {
  refuseDevice(path);
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, target);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}
