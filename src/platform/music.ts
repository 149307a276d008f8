import { after, cancel, MUSIC_TIMER } from "./clock";
import { SOUND } from "./device.const";
import { holdTone } from "./sound";

/** A byte that says whether it loops, and then for each note two bytes of hertz and two of milliseconds. */
export type Music = string;
const FIRST_NOTE_AT = 1;

let playing: Music | undefined;
let nextAt: number;
/** When the next note is due, in seconds. A note that starts late is cut short, so that the beat holds. */
let due: number;

function playNext(): void {
  const music = playing as Music;
  if (nextAt === music.length) {
    if (!music.charCodeAt(0)) return stopMusic();
    nextAt = FIRST_NOTE_AT;
  }
  holdTone(music.charCodeAt(nextAt++) | (music.charCodeAt(nextAt++) << 8));
  due += (music.charCodeAt(nextAt++) | (music.charCodeAt(nextAt++) << 8)) / 1000;
  after(MUSIC_TIMER, Math.max(0, (due - getTime()) * 1000), playNext);
}

/** Call it from `run`. A pause or an ending stops the music, and the same music then goes on from its next note. */
export function playMusic(music: Music): void {
  if (!SOUND) return;
  if (music !== playing) nextAt = FIRST_NOTE_AT;
  playing = music;
  due = getTime();
  playNext();
}

/** The next `playMusic` starts from the beginning. */
export function stopMusic(): void {
  if (!SOUND) return;
  playing = undefined;
  cancel(MUSIC_TIMER);
  holdTone(0);
}
