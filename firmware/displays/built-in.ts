// Pixl.js and Bangle.js 2: Espruino drives these screens itself, and sends only the changed area.
import { IS_WATCH } from "../wiring.const";

export { fill, openTiles, paint, stamp, tileAt, write } from "./framebuffer";

export const present: () => void = g.flip.bind(g);

export function openDisplay(ready: () => void): void {
  ready();
}

/** A watch looks after its own screen. */
export function setDisplayPower(on: boolean): void {
  if (!IS_WATCH) Pixl.setLCDPower(on);
}
