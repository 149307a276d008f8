// Pixl.js and Bangle.js 2: Espruino drives these screens itself, and sends only the changed area.
import { IS_WATCH } from "../wiring.const";

export { dropCanvases, fill, openTiles, paint, stamp, textPen, write } from "./framebuffer";

export const present: () => void = g.flip.bind(g);

/** From a timer, so that the first screen starts at the bottom of Pixl.js's small stack. */
export function openDisplay(ready: () => void): void {
  setTimeout(ready, 0);
}

/** A watch looks after its own screen. */
export function setDisplayPower(on: boolean): void {
  if (!IS_WATCH) Pixl.setLCDPower(on);
}
