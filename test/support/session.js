// Runs `play`'s session in this process, and `run` in another.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { onTestFinished } from "vitest";

import { Session } from "../../cli/play/session.ts";
import { QUICK_BIN, scratchFolder } from "./command.js";

export const RED_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="red" d="M0 0h9v9H0z"/></svg>`;

/** Built and booted. Its saves are in a scratch file unless `options` has a `storage`. */
export async function startSession(options, root) {
  const session = new Session({ seed: 1, storage: join(scratchFolder(), "saves.json"), ...options }, root);
  onTestFinished(() => session.close());
  await session.rebuild();
  return session;
}

export const pixelsOf = (image) => sharp(image).removeAlpha().raw().toBuffer();

/** The pixels of the shot that ends this script. A recorded one chooses its own board and game. */
export function replay(script, ...options) {
  const cwd = scratchFolder();
  const shot = execFileSync(process.execPath, [QUICK_BIN, "run", "-", "--start", "classic", ...options], {
    cwd,
    input: script,
    stdio: "pipe",
  });
  return pixelsOf(readFileSync(join(cwd, String(shot).trim())));
}
