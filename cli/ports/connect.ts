import { CHIPS } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { identify, type Board } from "../../toolchain/flasher/board.ts";
import { BoardConsole } from "../../toolchain/flasher/console.ts";
import { checkChip } from "../../toolchain/flasher/requirements.ts";
import type { BoardOptions } from "../options.ts";
import { findPort, isBluetooth } from "./find-port.ts";
import { ToolProcess } from "./tool-process.ts";

/** Finds the board and checks it, changing nothing on it, then holds the connection while `work` runs. */
export async function withBoard<T>(
  options: BoardOptions,
  profile: Profile | undefined,
  work: (board: Board) => Promise<T>,
): Promise<T> {
  const tool = new ToolProcess();
  try {
    const port = options.port || (await findPort(tool, profile && CHIPS[profile.chip], options.yes));
    const prompt = new BoardConsole(tool, port);
    await tool.request(isBluetooth(port) ? "openBluetooth" : "openSerial", port);
    const board = await identify(prompt, (baud) => tool.request("setBaud", String(baud)), profile?.chip);
    if (profile && !options.force) checkChip(board, profile.chip, profile.name);
    return await work(board);
  } finally {
    await tool.close();
  }
}
