import { send } from "./link.ts";
import { canvas } from "./screen.ts";

/** A mouse's notch is more than this, and a touchpad gives it in many small steps. */
const ROW_PIXELS = 40;

export function listenToWheel(): void {
  let rolled = 0;
  function roll(event: WheelEvent): void {
    // With Ctrl it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    rolled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : ROW_PIXELS);
    if (Math.abs(rolled) < ROW_PIXELS) return;
    send({ type: "scroll", way: rolled < 0 ? "up" : "down" });
    rolled = 0;
  }
  canvas.addEventListener("wheel", roll, { passive: false });
}
