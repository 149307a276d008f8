import { CHIPS, type Chip, type ChipName, type Profile } from "../../firmware/boards/profile.ts";
import type { BoardOptions } from "../options.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { BoardConsole, printable } from "../../toolchain/flasher/console.ts";
import { findPort, isBluetooth } from "./find-port.ts";
import { BoardStorage } from "../../toolchain/flasher/storage.ts";
import { ToolProcess } from "./tool-process.ts";

export interface Board {
  /** `process.env.BOARD`. */
  id: string;
  /** Undefined for a board that we have no profile for. */
  chip: Chip | undefined;
  title: string;
  version: string;
  /** Any watch whose boot files start the user's clock, whatever its id. */
  isBangle: boolean;
  prompt: BoardConsole;
  storage: BoardStorage;
}

type Identity = [id: string, version: string, isBangle: boolean];

const WHO_ARE_YOU = '[process.env.BOARD,process.version,typeof Bangle!="undefined"]';
const GREETING_MS = 1000;
const ESP32_BAUD = 115_200;
const DEFAULT_BAUD = 9600;

/** The likelier speed gets most tries: opening the port restarts an ESP32, which needs a moment. */
function baudsToTry(expected: ChipName | undefined): number[] {
  const [likely, other] = expected === "PIXLJS" ? [DEFAULT_BAUD, ESP32_BAUD] : [ESP32_BAUD, DEFAULT_BAUD];
  return [likely, likely, other, other, likely];
}

async function greet(tool: ToolProcess, prompt: BoardConsole, expected?: ChipName): Promise<Identity> {
  const preludes = baudsToTry(expected).map((baud, tries) => async () => {
    await tool.request("setBaud", String(baud));
    // Not at first: Ctrl-C could break into a running game's save.
    if (tries > 0) await prompt.interrupt();
  });
  const identity = await prompt.poll<Identity>(WHO_ARE_YOU, GREETING_MS, preludes);
  if (identity) return identity;
  throw new UserError(
    `No board answered on ${prompt.port} within 6 s. Check that it runs Espruino and close the Espruino IDE if it is open, then try again.`,
  );
}

function checkChip({ id, title, prompt }: Board, profile: Profile): void {
  if (id === profile.chip) return;
  throw new UserError(
    `The board on ${prompt.port} is ${title}, but the profile ${profile.name} is for ${CHIPS[profile.chip].title}. Choose another --board, or add --force to skip this check.`,
  );
}

/** Finds the board and checks it, changing nothing on it, then holds the connection while `work` runs. */
export async function withBoard<T>(
  options: BoardOptions,
  profile: Profile | undefined,
  work: (board: Board) => Promise<T>,
): Promise<T> {
  const tool = new ToolProcess();
  try {
    const port = options.port || (await findPort(tool, profile?.chip, options.yes));
    const prompt = new BoardConsole(tool, port);
    await tool.request(isBluetooth(port) ? "openBluetooth" : "openSerial", port);
    const [id, version, hasBangle] = await greet(tool, prompt, profile?.chip);
    const chip = Object.hasOwn(CHIPS, id) ? CHIPS[id as ChipName] : undefined;
    const board = {
      id,
      chip,
      title: chip?.title ?? printable(id),
      version: printable(version),
      isBangle: hasBangle || /^BANGLEJS/.test(id),
      prompt,
      storage: new BoardStorage(prompt),
    };
    if (profile && !options.force) checkChip(board, profile);
    return await work(board);
  } finally {
    await tool.close();
  }
}
