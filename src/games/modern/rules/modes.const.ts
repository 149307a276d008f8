// Modern's modes. A mode's place is saved, so add to the end.
import { madeOnCall } from "espruino-arcade/game";

export interface Mode {
  name: string;
  /** A race ends when so many lines have gone. Where there is garbage, only its rows count. */
  goalLines?: number;
  garbageRows?: number;
  /** The game ends after so long. */
  limitMs?: number;
}

export const PREVIEWS = 5;
export const SPRINT_LINES = 40;
export const MARATHON = 0;
export const SPRINT = 1;

export const MODES = madeOnCall<Mode[]>([
  { name: "Marathon" },
  { name: "Sprint", goalLines: SPRINT_LINES },
  { name: "Ultra", limitMs: 120000 },
  { name: "Dig", goalLines: 10, garbageRows: 10 },
]);
export const MODE_NAMES = MODES()
  .map(({ name }) => name)
  .join();
