// The effects that all three games play. A sideways step has none, because it repeats faster than a note lasts.
export const TURN_TUNE = "p";
export const DROP_TUNE = "mf";
export const LOCK_TUNE = "a";
export const CLEAR_TUNE = "hmq";
export const TETRIS_TUNE = "hmqtqty";
