// Where the saves of the user's own games lie. The build and the shell both work from these.

/** The lower banks hold the built-in games' tables of records. */
export const FIRST_OWN_BANK = 64;
export const OWN_BANK_COUNT = 191;
/** This slot of a bank holds its game's id, and the game's own slots follow it. The lower ones are the shell's in the first bank. */
export const OWNER_SLOT = 4;
