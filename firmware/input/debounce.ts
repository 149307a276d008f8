import { BUILT_IN_BUTTONS } from "../wiring.const";

const QUIET_SECONDS = 0.012;
const RECHECK_MS = 13;

type Report = (button: number) => void;

/**
 * Reports the first edge at once and waits out the bounce that follows. Espruino's own debounce reports late,
 * from a timer, which loses short taps and can swap two presses that queued up behind a slow frame.
 */
export function watchButton(pin: Pin, button: number, onHigh: Report, onLow: Report): void {
  let quietFrom = 0;
  let recheck = 0;
  let reported = !BUILT_IN_BUTTONS;
  let bouncedTo: boolean;

  function report(): void {
    reported = !reported;
    (reported ? onHigh : onLow)(button);
  }

  function settle(): void {
    clearTimeout(recheck);
    recheck = 0;
    if (bouncedTo !== reported) report();
  }

  function bounce(level: boolean): void {
    if (recheck) clearTimeout(recheck);
    bouncedTo = level;
    recheck = setTimeout(settle, RECHECK_MS);
  }

  function onEdge(edge: WatchEvent): void {
    if (edge.time < quietFrom) bounce(edge.state);
    else {
      // After a slow frame, the next real edge can arrive before the recheck has run.
      if (recheck) settle();
      if (edge.state !== reported) report();
    }
    quietFrom = edge.time + QUIET_SECONDS;
  }

  if (!BUILT_IN_BUTTONS) pinMode(pin, "input_pullup");
  setWatch(onEdge, pin, { edge: "both", debounce: 0, repeat: true });
}
