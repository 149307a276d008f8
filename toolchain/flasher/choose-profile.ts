import { isDeepStrictEqual } from "node:util";
import type { Profile } from "../../firmware/boards/profile.ts";
import { choose } from "../../cli/ask.ts";
import type { BuiltFile } from "../formats/image.ts";
import { loadProfile } from "../compiler/load-profile.ts";
import { STOCK_PROFILES } from "../compiler/stock-profiles.ts";
import { UserError } from "../user-error.ts";
import type { Board } from "../../cli/ports/connect.ts";

const RECORD_FILE = "arcade.board";
const USERS_OWN = "own";

/** Left on the board, so that the next `flash` need not ask how it is wired. */
export function profileRecord(profile: Profile): BuiltFile {
  const isStock = STOCK_PROFILES.some((stock) => isDeepStrictEqual(stock, profile));
  return { name: RECORD_FILE, data: Buffer.from(isStock ? profile.name : USERS_OWN) };
}

/** For a `flash` without `--board`. */
export async function chooseProfile(board: Board, force?: boolean): Promise<Profile> {
  const recorded = (await board.storage.read(RECORD_FILE))?.toString();
  if (recorded === USERS_OWN) {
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
