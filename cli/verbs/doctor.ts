import { INTERFACE_VERSION } from "../../toolchain/compiler/interface.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { examine } from "../../toolchain/flasher/doctor.ts";
import { VERSION } from "../../toolchain/paths.ts";
import type { BoardOptions } from "../options.ts";
import { withBoard } from "../ports/connect.ts";

export default async function doctor(options: BoardOptions): Promise<void> {
  console.log(
    await withBoard(options, undefined, (board) =>
      examine(board, STOCK_PROFILES, VERSION, INTERFACE_VERSION),
    ),
  );
}
