// Finds out what is at the other end of a link, and changes nothing on it.
import type { Chip } from "../../firmware/boards/chip.ts";
import { CHIPS, type ChipName } from "../../firmware/boards/chips.ts";
import { Failure } from "./failure.ts";
import { printable, type BoardConsole } from "./console.ts";
import { BoardStorage } from "./storage.ts";

export interface Board {
  /** The board's `process.env.BOARD`. */
  id: string;
  /** Undefined for a board that we have no profile for. */
  chip: Chip | undefined;
  title: string;
  version: string;
  /** Tells this board from others of its kind. It is safe in the name of a file. */
  serial: string;
  /** True for any watch whose boot files start the user's clock, whatever its id. */
  isBangle: boolean;
  prompt: BoardConsole;
  storage: BoardStorage;
}

/** A link that has no speed, such as Bluetooth, ignores it. */
export type SetBaud = (baud: number) => Promise<unknown>;

type Identity = [id: string, version: string, isBangle: boolean, serial: string | null];

const WHO_ARE_YOU = '[process.env.BOARD,process.version,typeof Bangle!="undefined",process.env.SERIAL]';
const GREETING_MS = 1000;
const [FAST_BAUD, SLOW_BAUD] = [115_200, 9600];

/** The likelier speed gets most tries: opening the port restarts an ESP32, which needs a moment. */
function baudsToTry(expected: ChipName | undefined): number[] {
  const likely = (expected && CHIPS[expected].consoleBaud) ?? FAST_BAUD;
  const other = likely === FAST_BAUD ? SLOW_BAUD : FAST_BAUD;
  return [likely, likely, other, other, likely];
}

async function greet(prompt: BoardConsole, setBaud: SetBaud, expected?: ChipName): Promise<Identity> {
  const preludes = baudsToTry(expected).map((baud, tries) => async () => {
    await setBaud(baud);
    // The first try sends no Ctrl-C, which could break into a running game's save.
    if (tries > 0) await prompt.interrupt();
  });
  const identity = await prompt.poll<Identity>(WHO_ARE_YOU, GREETING_MS, preludes);
  if (identity) return identity;
  throw new Failure(
    "noAnswer",
    `No board answered on ${prompt.port} within 7 s.`,
    "Check that it runs Espruino and close the Espruino IDE if it is open, then try again.",
  );
}

/** `expected` is the chip that the user named, whose speed is tried first. */
export async function identify(prompt: BoardConsole, setBaud: SetBaud, expected?: ChipName): Promise<Board> {
  prompt.isPaced = true;
  const [id, version, hasBangle, serial] = await greet(prompt, setBaud, expected);
  const chip = Object.hasOwn(CHIPS, id) ? CHIPS[id as ChipName] : undefined;
  prompt.isPaced = !!chip?.dropsFastInput;
  return {
    id,
    chip,
    title: chip?.title ?? printable(id),
    version: printable(version),
    serial: printable(serial ?? id).replace(/\W/g, ""),
    isBangle: hasBangle || /^BANGLEJS/.test(id),
    prompt,
    storage: new BoardStorage(prompt),
  };
}
