import { IS_BANGLE, PIEZO } from "./wiring.const";

const storage = require("Storage");

// Espruino's static methods need no `this`.
export const readFile = storage.read;
export const writeFile = storage.write;
export const eraseFile = storage.erase;

export function setTone(hertz: number): void {
  if (hertz) analogWrite(PIEZO, 0.5, { freq: hertz });
  else digitalWrite(PIEZO, 0);
}

/** The ESP32's `hwRand` is plain `rand()`, so the moment of the player's press is mixed in. */
export function entropy(): number {
  return E.hwRand() ^ ((getTime() % 1) * 1e9);
}

const usersOptions = IS_BANGLE ? Bangle.getOptions() : undefined;

export function stayUnlocked(on: boolean): void {
  if (!IS_BANGLE || !usersOptions) return;
  Bangle.setOptions({
    lockTimeout: on ? 0 : usersOptions.lockTimeout,
    backlightTimeout: on ? 0 : usersOptions.backlightTimeout,
  });
  if (!on) return;
  Bangle.setLocked(false);
  // With no timeout, nothing else would light a backlight that has already gone out.
  Bangle.setBacklight(true);
}

export function onFault(show: (message: string) => void): void {
  // A handled error is not printed, so `flash` asks for this global.
  process.on("uncaughtException", (error) => show((global.arcadeError = "" + error)));
}

export function onExit(callback: () => void): void {
  E.on("kill", callback);
}

export function restart(): void {
  load();
}
