// Runs `play`'s session in this process, and `run` in another.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../cli/paths.ts";
import { Session } from "../../cli/play/session.ts";

export const BIN = join(PACKAGE_ROOT, "cli", "bin.js");
export const RED_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="red" d="M0 0h9v9H0z"/></svg>`;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "arcade-play-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Built and booted. Its saves are in a scratch file unless `options` has a `storage`. */
export async function startSession(options, root) {
  const session = new Session({ seed: 1, storage: join(scratchFolder(), "saves.json"), ...options }, root);
  onTestFinished(() => session.close());
  await session.rebuild();
  return session;
}

export const pixelsOf = (image) => sharp(image).removeAlpha().raw().toBuffer();

/** The pixels of the shot that ends this script. */
export function replay(script, ...options) {
  const cwd = scratchFolder();
  const shot = execFileSync(process.execPath, [BIN, "run", "-", ...options], {
    cwd,
    input: script,
    stdio: "pipe",
  });
  return pixelsOf(readFileSync(join(cwd, String(shot).trim())));
}
