// The colour modules, as their data sheets and drivers have them. These facts are kept apart from the
// firmware's descriptions, so that a mistake in either shows as a wrong picture.
import type { Profile } from "../../firmware/boards/profile.ts";

export interface TftModel {
  /** The controller's memory. */
  columns: number;
  rows: number;
  /** The part of it that lies under the glass. */
  glass: { column: number; row: number; columns: number; rows: number };
  /** Whether the columns run from right to left, with the first row at the top. */
  isWiredBackwards?: boolean;
  /** How far it is turned clockwise from there, when it is held as usual. */
  usualTurn: number;
  /** Whether command 0xB6 can reverse the order in which its rows are scanned. */
  canReverseScan?: boolean;
  /** Whether command 0xB7 is Entry Mode, which can stop the gates from scanning the rows. */
  hasEntryMode?: boolean;
  /** Whether command 0xC0 is LCMCTRL, whose bits reverse those of the mounting and the inversion. */
  hasLcmControl?: boolean;
  /** Whether it misreads the bus when it has no CS pin and the clock rests low. */
  needsHighClockWithoutCs?: boolean;
}

const QVGA = {
  columns: 240,
  rows: 320,
  glass: { column: 0, row: 0, columns: 240, rows: 320 },
  usualTurn: 270,
};

export function tftModelOf({ display, size, offset: [column, row] = [0, 0] }: Profile): TftModel {
  if (display === "ili9341")
    return { ...QVGA, isWiredBackwards: true, canReverseScan: true, hasEntryMode: true };
  if (display === "st7735" && size === "128x128")
    return { columns: 132, rows: 132, glass: { column: 2, row: 1, columns: 128, rows: 128 }, usualTurn: 180 };
  if (display === "st7735") {
    const glass = { column, row, columns: 128, rows: 160 };
    return { columns: 128 + 2 * column, rows: 160 + 2 * row, glass, usualTurn: 90 };
  }
  const st7789 = { ...QVGA, needsHighClockWithoutCs: true, hasLcmControl: true };
  if (size === "240x135") return { ...st7789, glass: { column: 52, row: 40, columns: 135, rows: 240 } };
  return size === "240x240" ? { ...st7789, glass: { ...QVGA.glass, rows: 240 }, usualTurn: 0 } : st7789;
}
