import { BOOT_FILE, namesWithRole, type Manifest } from "../formats/image.ts";
import { Failure } from "./failure.ts";
import type { Board } from "./board.ts";
import { printable } from "./console.ts";
import { sleep } from "./sleep.ts";

/** Long enough for a display to wake and the first screen to be drawn from a timer. */
const WATCH_MS = 1500;

/** Starts the program in the way that the board itself will, and watches it come up. */
export async function start({ prompt, isBangle }: Board, manifest: Manifest): Promise<void> {
  const boots = !isBangle && manifest.starts === BOOT_FILE;
  const [starter] = namesWithRole(manifest, "starter");
  await prompt.restart(boots ? "load()" : `load("${starter}")`);
  await sleep(WATCH_MS);
  // The firmware never prints: it draws what it catches, and leaves the text here.
  const caught = await prompt.evaluate<string | undefined>("global.arcadeError");
  const error = /Uncaught.*/.exec(prompt.heard)?.[0] ?? caught;
  if (!error) return;
  throw new Failure(
    "stopped",
    `The files are on the board, but the program stopped with "${printable(error)}".`,
    "Check that --board matches the board and its wiring, then flash again.",
  );
}

/** After a `reset()`, back to what the board does when switched on: our menu, or a Bangle.js's clock. */
export function resume({ prompt }: Board): Promise<void> {
  return prompt.restart("load()");
}
