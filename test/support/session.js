// Runs `play`'s session, and `run`, in this process.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { onTestFinished, vi } from "vitest";

import { Session } from "../../cli/play/session.ts";
import run from "../../cli/verbs/run.ts";
import { scratchFolder } from "./command.js";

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
export async function replay(script, options) {
  const [file, shot] = ["script.txt", "shot.png"].map((name) => join(scratchFolder(), name));
  writeFileSync(
    file,
    String(script).replace(/^shot .*/gm, () => `shot ${shot}`),
  );
  const printing = vi.spyOn(console, "log").mockImplementation(() => {});
  await run(file, { start: "classic", ...options }).finally(() => printing.mockRestore());
  return pixelsOf(shot);
}
