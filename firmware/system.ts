import { readSetup } from "./files";
import { keepTimersPrompt } from "./pico-timers";
import { closeRadios } from "./radios";
import {
  HAS_RADIOS,
  SLEEPS_THROUGH_PINS,
  HAS_UNUSED_LEDS,
  IS_WATCH,
  OVERSLEEPS,
  SHOWS_CONSOLE,
  UNUSED_LEDS,
} from "./wiring.const";

export { listFiles, readFile, readSetup } from "./files";
export { setTone } from "./tone";

/** The name of Espruino's hidden root object. */
const HIDDEN = "\xff";

// When nothing is connected, Pixl.js's console draws on the screen that it finds in the hidden root, so the
// screen is taken out of there. Moving the console elsewhere would not be enough: each Bluetooth
// disconnection moves it back, and prints before any script can run.
if (SHOWS_CONSOLE) delete global[HIDDEN].gfx;
if (OVERSLEEPS) keepTimersPrompt();
if (HAS_UNUSED_LEDS) UNUSED_LEDS().forEach(([pin, level]) => digitalWrite(pin, level));
if (HAS_RADIOS && !readSetup().keepsRadios) closeRadios();

/** With a timer due this often, a chip that sleeps through its pins notices a press within 10 ms. */
const ALERT_MS = 8;
let alertTimer = 0;

export function stayAlert(on: boolean): void {
  if (!SLEEPS_THROUGH_PINS) return;
  if (alertTimer) clearTimeout(alertTimer);
  alertTimer = on ? setInterval(() => {}, ALERT_MS) : 0;
}

export const trace = print;

/** The ESP32's `hwRand` is plain `rand()`, so the moment of the player's press is mixed in. */
export function entropy(): number {
  return E.hwRand() ^ ((getTime() % 1) * 1e9);
}

const usersOptions = IS_WATCH ? Bangle.getOptions() : undefined;

export function stayUnlocked(on: boolean): void {
  if (!IS_WATCH || !usersOptions) return;
  Bangle.setOptions({
    lockTimeout: on ? 0 : usersOptions.lockTimeout,
    backlightTimeout: on ? 0 : usersOptions.backlightTimeout,
  });
  if (!on) return;
  Bangle.setLocked(false);
  // With no timeout, nothing else would light a backlight that has already gone out.
  Bangle.setBacklight(true);
}

export function onFault(show: (message: string) => void, watchInput: () => void): void {
  // Espruino does not print an error that has a handler, so `flash` and `doctor` read it from this global.
  global.arcadeError = "";
  process.on("uncaughtException", (error) => show((global.arcadeError = "" + error)));
  // Running out of memory throws nothing. Espruino stops the callback, removes its watch or interval, and
  // sets a flag.
  E.on("errorFlag", (flags) => {
    if (flags.indexOf("MEMORY") < 0) return;
    show((global.arcadeError = "Out of memory"));
    clearWatch();
    watchInput();
  });
}

export function onExit(callback: () => void): void {
  E.on("kill", callback);
}

export function restart(): void {
  load();
}
