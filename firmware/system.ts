import { keepTimersPrompt } from "./pico-timers";
import { closeRadios } from "./radios";
import {
  HAS_RADIOS,
  SLEEPS_THROUGH_PINS,
  HAS_UNUSED_LEDS,
  IS_WATCH,
  OVERSLEEPS,
  SHOWS_CONSOLE,
  PIEZO,
  UNUSED_LEDS,
} from "./wiring.const";

/**
 * The name of Espruino's hidden root object is the single character with this code. If the name were written
 * as a literal, the build would shorten it.
 */
const HIDDEN = 0xff;

// When nothing is connected, Pixl.js's console draws on the screen that it finds in the hidden root, so the
// screen is taken out of there. Moving the console elsewhere would not be enough: each Bluetooth
// disconnection moves it back, and prints before any script can run.
if (SHOWS_CONSOLE) delete global[E.toString(HIDDEN)].gfx;
if (OVERSLEEPS) keepTimersPrompt();
if (HAS_UNUSED_LEDS) UNUSED_LEDS().forEach(([pin, level]) => digitalWrite(pin, level));

const storage = require("Storage");

// Espruino's static methods need no `this`.
export const readFile = storage.read;
export const writeFile = storage.write;
export const eraseFile = storage.erase;

if (HAS_RADIOS && !readFile("arcade.radios")) closeRadios();

/** With a timer due this often, a chip that sleeps through its pins notices a press within 10 ms. */
const ALERT_MS = 8;
let alertTimer = 0;

export function stayAlert(on: boolean): void {
  if (!SLEEPS_THROUGH_PINS) return;
  if (alertTimer) clearTimeout(alertTimer);
  alertTimer = on ? setInterval(() => {}, ALERT_MS) : 0;
}

export function createFile(name: string, data: string, size: number): void {
  try {
    writeFile(name, data, 0, size);
  } catch {
    // Espruino does not compact Storage by itself when the file would only just fit. Compacting also needs a
    // page's worth of RAM in one piece, so the RAM is tidied first.
    E.defrag();
    storage.compact();
    writeFile(name, data, 0, size);
  }
}

export function setTone(hertz: number): void {
  if (hertz) analogWrite(PIEZO, 0.5, { freq: hertz });
  else digitalWrite(PIEZO, 0);
}

export function trace(value: unknown): void {
  print(value);
}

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
