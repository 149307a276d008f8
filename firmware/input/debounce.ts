// Reports a button's first edge at once and waits out the bounce that follows. Espruino's own debounce reports
// late, from a timer, which loses short taps and can swap two presses that queued up behind a slow frame.
import { BUILT_IN_BUTTONS, HAS_CHORDS } from "../wiring.const";

const QUIET_SECONDS = 0.012;
const RECHECK_MS = 13;

type Report = (button: number, time: number) => void;

export function watchButton(pin: Pin, button: number, onHigh: Report, onLow: Report): void {
  let quietFrom = 0;
  let recheck = 0;
  let reported = !BUILT_IN_BUTTONS;
  let bouncedTo: boolean;

  /**
   * Given an edge that came too soon after the last, it waits for quiet again. Otherwise the bounce is over,
   * and it reports the level at which that ended.
   */
  function bounce(edge?: WatchEvent): void {
    if (recheck) clearTimeout(recheck);
    recheck = 0;
    if (edge && edge.time < quietFrom) {
      bouncedTo = edge.state;
      recheck = setTimeout(bounce, RECHECK_MS);
    } else if (bouncedTo !== reported) {
      reported = bouncedTo;
      (reported ? onHigh : onLow)(button, quietFrom);
    }
  }

  if (!BUILT_IN_BUTTONS) pinMode(pin, "input_pullup");
  setWatch(
    /** @hot */
    (edge) => {
      // After a slow frame, the next real edge can arrive before the recheck has run.
      if (recheck || edge.time < quietFrom) bounce(edge);
      // Only chords need the time of the edge, so the other boards save the cost of passing it.
      if (!recheck && edge.state !== reported) {
        reported = !reported;
        if (HAS_CHORDS) (reported ? onHigh : onLow)(button, edge.time);
        else ((reported ? onHigh : onLow) as (button: number) => void)(button);
      }
      quietFrom = edge.time + QUIET_SECONDS;
    },
    pin,
    { edge: "both", debounce: 0, repeat: true },
  );
}
