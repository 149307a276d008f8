// The page's way to the simulator. play.ts makes one over a socket, and site/main.ts one within the page.
import type { FromPage, ToPage } from "./messages.ts";

export interface Listener {
  onMessage(message: ToPage): void;
  onPixels(rgb: Uint8Array): void;
  /** Gets the way to send, or nothing once the simulator has gone. */
  onLink(send?: (message: FromPage) => void): void;
}

let sender: ((message: FromPage) => void) | undefined;

export function setSender(next: typeof sender): void {
  sender = next;
}

export const isLinked = (): boolean => !!sender;

export function send(message: FromPage): void {
  sender?.(message);
}
