// Turns written notes into music for `playMusic`, at build time.
import type { Music } from "./music";
import { packBytes, packWords } from "./pack.const";

const NOTE = /^(?:([a-g])([#b]?)([2-8])?|-)(?::(\d+(?:\.\d+)?|\.\d+)(?:\/(\d+))?)?$/;
/** Each letter's place is its semitones above C. */
const SCALE = "c d ef g a b";
const FIRST_OCTAVE = 5;
/** A piezo cannot strike a note again, so one that is repeated ends this much early. */
const BREATH_MS = 25;
const SHORTEST_MS = 2 * BREATH_MS;
const LONGEST_MS = 60000;

/** Its pitch is in hertz, or 0 for a rest. */
type Note = [pitch: number, ms: number];

const hertzOf = (octave: number, semitones: number): number =>
  Math.round(440 * 2 ** (octave - 4 + (semitones - SCALE.indexOf("a")) / 12));

function readNotes(notes: string, tempo: number): Note[] {
  let octave = FIRST_OCTAVE;
  let beats = 1;
  return (notes.match(/[^\s|]+/g) ?? []).map((word, index) => {
    const fault = (reason: string): Error =>
      new Error(`Note ${index + 1} of this music, "${word}", ${reason}`);
    const [isNote, letter, sign, ownOctave, length, divisor = 1] = NOTE.exec(word.toLowerCase()) ?? [];
    if (!isNote) throw fault('is not written like "c", "f#6", "bb4:2" or "-:1/2"');
    if (ownOctave) octave = +ownOctave;
    if (length) beats = +length / +divisor;
    const ms = (beats * 60000) / tempo;
    if (!(ms >= SHORTEST_MS && ms <= LONGEST_MS))
      throw fault(`would last ${Math.round(ms)} ms, and may last from ${SHORTEST_MS} to ${LONGEST_MS}`);
    return [letter ? hertzOf(octave, SCALE.indexOf(letter) + "b #".indexOf(sign || " ") - 1) : 0, ms];
  });
}

/**
 * `notes` are words such as "c5:1 e g:1/2 -". Each is a letter with any # or b, or a dash for a rest. An octave and a length in
 * beats may follow, and hold until another is given. `tempo` is in beats a minute.
 */
export function makeMusic(notes: string, { tempo = 120, loop = false } = {}): Music {
  const read = readNotes(notes, tempo);
  if (!read.length) throw new Error("This music has no notes");
  const played = read.flatMap(([pitch, ms], index): Note[] =>
    pitch && pitch === read[loop ? (index + 1) % read.length : index + 1]?.[0]
      ? [
          [pitch, ms - BREATH_MS],
          [0, BREATH_MS],
        ]
      : [[pitch, ms]],
  );
  return packBytes([+loop]) + packWords(played.flat().map(Math.round));
}
