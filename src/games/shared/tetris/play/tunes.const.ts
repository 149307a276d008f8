// The effects that all three games play. A sideways step has none, because it repeats faster than a note lasts.
export const TURN_TUNE = "p";
export const DROP_TUNE = "mf";
/** By the number of rows that the lock cleared. */
export const LOCK_TUNES = ["a", "hm", "hmq", "hmqt", "hmqtqty"];
