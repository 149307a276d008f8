import { BORROWS_TONE, PIEZO, PIEZO_SELECTOR, TONE_PIN, TONE_SELECTOR } from "./wiring.const";

// The GPIO matrix leaves a pin's pad as it is, so the speaker's pin is made an output first.
if (BORROWS_TONE) digitalWrite(PIEZO, 0);

/**
 * Espruino makes no tone on an ESP32's DAC pins. There the tone is made on a spare pin, and the GPIO matrix is
 * told to give the speaker's pin the same signal. `digitalWrite` takes a pin off that signal again.
 */
export function setTone(hertz: number): void {
  if (hertz) {
    analogWrite(TONE_PIN, 0.5, { freq: hertz });
    if (BORROWS_TONE) poke32(PIEZO_SELECTOR, peek32(TONE_SELECTOR));
  } else {
    digitalWrite(PIEZO, 0);
    if (BORROWS_TONE) digitalWrite(TONE_PIN, 0);
  }
}
