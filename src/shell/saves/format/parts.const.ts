// A save is known by its game and its part. docs/saves.md describes the format, which the desktop reads by these values too.

/** The shell's own saves are those of a game with no id. */
export const SHELL_ID = "";
export const [SOUND_LEVEL, CALIBRATION, INITIALS, LAST_FAULT] = [1, 2, 3, 4];
/** These parts of the shell's serve the log itself, and never leave it. */
export const [GENERATION, DAMAGE_SEEN, GAME_IDS, ADOPTED] = [250, 251, 252, 253];

export const SETTINGS = 0;
/** A table of records is in this part plus its category. */
export const FIRST_TABLE = 1;
export const CATEGORIES = 100;
/** It comes after the tables, because a table's record also ends the unfinished game that lies before it in the log. */
export const UNFINISHED = 200;
// src/platform/progress.const.ts has the next one.

// Where a half has its header, and its first record. Its first word stays erased, as Espruino cannot write there.
export const HEADER_AT = 4;
export const FIRST_RECORD_AT = 20;
/** The header's payload is the half's generation, padded to this many digits. */
export const GENERATION_DIGITS = 8;
