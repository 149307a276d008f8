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

  function settle(): void {
    clearTimeout(recheck);
    recheck = 0;
    if (bouncedTo === reported) return;
    reported = bouncedTo;
    (reported ? onHigh : onLow)(button);
  }

  function bounce(edge: WatchEvent): void {
    // After a slow frame, the next real edge can arrive before the recheck has run.
    if (recheck && edge.time >= quietFrom) {
      settle();
      return onEdge(edge);
    }
    if (recheck) clearTimeout(recheck);
    bouncedTo = edge.state;
    recheck = setTimeout(settle, RECHECK_MS);
  }

  function onEdge(edge: WatchEvent): void {
    if (recheck || edge.time < quietFrom || edge.state === reported) bounce(edge);
    else {
      reported = !reported;
      (reported ? onHigh : onLow)(button);
    }
    quietFrom = edge.time + QUIET_SECONDS;
  }

  if (!BUILT_IN_BUTTONS) pinMode(pin, "input_pullup");
  setWatch(onEdge, pin, { edge: "both", debounce: 0, repeat: true });
}
