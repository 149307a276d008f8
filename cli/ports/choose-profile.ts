import type { Profile } from "../../firmware/boards/profile.ts";
import { choose } from "../ask.ts";
import { decodeBoardRecord, OWN_PROFILE, RECORD_FILE } from "../../toolchain/formats/board-record.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { UserError } from "../../toolchain/user-error.ts";
import type { Board } from "../../toolchain/flasher/board.ts";

/** Without `--board`, `flash` takes the profile of the last flash, or the chip's only one, or else it asks. */
export async function chooseProfile(board: Board, force?: boolean): Promise<Profile> {
  const recorded = decodeBoardRecord(await board.storage.read(RECORD_FILE)).profile;
  if (recorded === OWN_PROFILE) {
    throw new UserError("This board was last flashed with a profile of your own. Give that file to --board.");
  }
  const fitting = STOCK_PROFILES.filter(({ chip }) => chip === board.id);
  if (!fitting.length) {
    if (force) return STOCK_PROFILES.find(({ name }) => name === recorded) ?? loadProfile();
    throw new UserError(
      `The board on ${board.prompt.port} is ${board.title}, which no profile is for. Connect one that "espruino-arcade boards" lists, or give --board with --force.`,
    );
  }
  const known = fitting.length === 1 ? fitting[0] : fitting.find(({ name }) => name === recorded);
  if (known) return known;
  const choices = fitting.map(({ name, title }) => ({ value: name, description: title }));
  return loadProfile(await choose(`Several profiles fit this ${board.title}`, "--board", choices));
}
