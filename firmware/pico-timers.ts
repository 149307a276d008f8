// Without USB, Espruino 2v29 on a Pico can oversleep by 200 ms. A wake-up that is queued on an empty hardware timer
// has the time since the last one taken off it, and so may fire before the chip has gone to sleep. Any other task
// in that queue prevents this, however seldom it runs.

/** An edge every 50 s, about the longest that the timer can count. Espruino's own tick is five a second. */
const SLOWEST_HERTZ = 0.01;

/** Never stop it: on 2v29, each software PWM that is stopped keeps two of the queue's 16 places. */
export function keepTimersPrompt(): void {
  // A pin whose mode is stated keeps it, so the board's own button stays an input and nothing is driven.
  pinMode(BTN1, "input_pulldown");
  analogWrite(BTN1, 0.5, { freq: SLOWEST_HERTZ, forceSoft: true });
}
