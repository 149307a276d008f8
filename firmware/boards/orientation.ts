// Works out what a display's controller must be told, so that the picture stands as the profile asks.
import { DISPLAYS, moduleOf, type Module } from "./displays.js";
import type { Profile } from "./profile.ts";

export type Axes = Module["upright"];

/** The screen's axes on the controller, once the picture has been turned clockwise and then mirrored. */
export function axesOf(profile: Profile): Axes {
  let axes = moduleOf(profile).upright;
  for (let turned = 0; turned < (profile.rotate ?? 0); turned += 90)
    axes = { xIsRow: !axes.xIsRow, flipX: axes.flipY, flipY: !axes.flipX };
  return { ...axes, flipX: axes.flipX !== !!profile.mirror };
}

/** Whether the controller's columns, and its rows, must be counted backwards. */
function flipsOf(profile: Profile): [columns: boolean, rows: boolean] {
  const { xIsRow, flipX, flipY } = axesOf(profile);
  return xIsRow ? [flipY, flipX] : [flipX, flipY];
}

// The bits of an SPI controller's MADCTL register.
const FLIP_ROWS = 0x80;
const FLIP_COLUMNS = 0x40;
export const EXCHANGE = 0x20;
const BGR = 0x08;

/** The MADCTL with which pixels fill a window row by row. With EXCHANGE flipped, they fill it column by column. */
export function accessByRows(profile: Profile): number {
  const [columns, rows] = flipsOf(profile);
  return (
    (axesOf(profile).xIsRow ? EXCHANGE : 0) |
    (columns ? FLIP_COLUMNS : 0) |
    (rows ? FLIP_ROWS : 0) |
    (profile.bgr ? BGR : 0)
  );
}

/**
 * What to add to x and y to reach the glass. A profile's `offset` is a margin on both sides, so it is the same
 * from either end. Memory that lies beyond the glass comes first when it is counted backwards.
 */
export function offsetsOf(profile: Profile): { x: number; y: number } {
  const { glass, memory, before = [0, 0] } = moduleOf(profile);
  const [column, row] = flipsOf(profile).map(
    (isFlipped, axis) =>
      (profile.offset?.[axis] ?? 0) + (isFlipped ? memory[axis] - glass[axis] - before[axis] : before[axis]),
  );
  return axesOf(profile).xIsRow ? { x: row, y: column } : { x: column, y: row };
}

export const DEFAULT_I2C_ADDRESS = 0x3c;

/** The commands that ready any I2C display with this controller. It stays dark until its first screen is in. */
export const oledBasics = ({ display }: Profile): number[] => [0xae].concat(...DISPLAYS[display].startUp);

function oledMounting(profile: Profile): number[] {
  const [columns, rows] = flipsOf(profile);
  // The usual modules have their glass upside down, so a picture that is not flipped needs both remappings.
  return [columns ? 0xa0 : 0xa1, rows ? 0xc0 : 0xc8, profile.invert ? 0xa7 : 0xa6];
}

export const oledStartUp = (profile: Profile): number[] => oledBasics(profile).concat(oledMounting(profile));

/** The bytes in which two panels of one kind and shape differ. The driver reads them at boot, in this order. */
export function panelBytes(profile: Profile): number[] {
  const byRows = accessByRows(profile);
  return DISPLAYS[profile.display].driver === "i2c"
    ? [profile.address ?? DEFAULT_I2C_ADDRESS].concat(oledMounting(profile))
    : [byRows, byRows ^ EXCHANGE, profile.invert ? 0x21 : 0x20];
}
