// The conversions that make up one reading of the touch panel.
const X = 0x90;
const Y = 0xd0;
const Z1 = 0xb0;
const Z2 = 0xc0;
/** This bit of a command keeps the panel driven until the next conversion, and keeps the interrupt off. */
const STAY_ON = 1;

/** Each axis's first conversion is taken before the panel has settled, and is dropped. */
const CONVERSIONS = [Z1, Z2, X, X, X, X, Y, Y, Y, Y, Z1, Z2];

export const PRESSURE_BEFORE = CONVERSIONS.indexOf(Z1);
export const FIRST_X = CONVERSIONS.indexOf(X) + 1;
export const FIRST_Y = CONVERSIONS.indexOf(Y) + 1;
export const PRESSURE_AFTER = CONVERSIONS.lastIndexOf(Z1);

/**
 * The bytes to send for one reading. Each result takes two bytes to clock out, and the second of them carries
 * the next command.
 */
export const BURST = new Uint8Array(CONVERSIONS.length * 2 + 1);
CONVERSIONS.forEach((command, index) => {
  BURST[index * 2] = index < CONVERSIONS.length - 1 ? command | STAY_ON : command;
});
