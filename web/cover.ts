// While something covers the game, it is paused and its time stands still.
import { hasDialog } from "./dom.ts";
import { send } from "./link.ts";
import { playTone } from "./sound.ts";

let isChoosingFile = false;

export function reportSeen(): void {
  const isCovered = hasDialog() || isChoosingFile;
  if (isCovered) send({ type: "pause" });
  send({ type: "seen", seen: !document.hidden && !isCovered });
  playTone(0);
}

/** Resolves when it has been closed. */
export async function showDialog(dialog: HTMLDialogElement): Promise<void> {
  dialog.showModal();
  reportSeen();
  await new Promise((resolve) => (dialog.onclose = resolve));
  reportSeen();
}

export function showFileChooser(input: HTMLInputElement): void {
  const listening = new AbortController();
  function end(): void {
    listening.abort();
    isChoosingFile = false;
    reportSeen();
  }
  // Not every browser tells of a chooser that is cancelled, but a press on the page shows that it has gone.
  for (const type of ["change", "cancel", "keydown", "pointerdown"])
    addEventListener(type, end, { capture: true, signal: listening.signal });
  isChoosingFile = true;
  reportSeen();
  input.click();
}
