import { setTone } from "#system";
import { after, SOUND_TIMER } from "./clock";
import { SOUND } from "./device.const";

export const CLICK_TUNE = "d";
export const SCORE_TUNE = "hkp";
export const WIN_TUNE = "dhkpkpp";
export const RECORD_TUNE = "ddhhkkpppkpttwwww";
export const LOSS_TUNE = "kkhhddaaa";

const NOTE_MS = 55;

// How much the player wants to hear. These numbers are saved.
export const ALL_SOUND = 0;
export const NO_SOUND = 1;
export const ONLY_EFFECTS = 2;
export let soundLevel = ALL_SOUND;

export function setSoundLevel(level: number): void {
  soundLevel = level;
}

let heldHertz = 0;
/** What is left of the effect that is playing. */
let effect = "";

/** Sounds a note of music, or with 0 none, whenever no effect is playing. */
export function holdTone(hertz: number): void {
  if (!SOUND || soundLevel !== ALL_SOUND) return;
  heldHertz = hertz;
  if (!effect) setTone(hertz);
}

function playNotes(tune: string): void {
  effect = tune;
  setTone(tune ? (880 * Math.pow(2, (tune.charCodeAt(0) - 97) / 12)) | 0 : heldHertz);
  if (tune) after(SOUND_TIMER, NOTE_MS, playNotes, tune.substr(1));
}

/**
 * Plays a tune, if the board has a piezo and the player has not muted it. Each letter is a note of 55 ms. "a" is 880 Hz,
 * about the lowest that a piezo makes heard, and each later letter is a semitone higher.
 */
export function playTune(tune: string): void {
  if (SOUND && soundLevel !== NO_SOUND) playNotes(tune);
}
