// Without USB, Espruino 2v29 on a Pico can oversleep by 200 ms. When it queues a wake-up on an empty hardware
// timer, it subtracts the time that has passed since the last one. The wake-up may then fire before the chip
// has gone to sleep, and be missed. Any other task in that queue prevents this, however seldom it runs.

/**
 * This gives an edge every 50 s, which is about the longest that the timer can count. By comparison,
 * Espruino's own tick comes five times a second.
 */
const SLOWEST_HERTZ = 0.01;

/**
 * Keeps a slow software PWM in the timer's queue. It must never be stopped, because on 2v29 each software PWM
 * that is stopped goes on holding two of the queue's 16 places.
 */
export function keepTimersPrompt(): void {
  // A pin keeps a mode that was set explicitly, so the board's own button stays an input and nothing is
  // driven.
  pinMode(BTN1, "input_pulldown");
  analogWrite(BTN1, 0.5, { freq: SLOWEST_HERTZ, forceSoft: true });
}
