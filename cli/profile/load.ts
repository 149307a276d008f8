import type { Profile } from "../../firmware/boards/profile.ts";
import { UserError } from "../user-error.ts";
import { DEFAULT_BOARD, STOCK_PROFILES } from "./stock.ts";

/** The profile that `--board` names. */
export function loadProfile(board = DEFAULT_BOARD): Profile {
  const stock = STOCK_PROFILES.find(({ name }) => name === board.toLowerCase());
  if (stock) return stock;
  const names = STOCK_PROFILES.map(({ name }) => name).join(", ");
  throw new UserError(`There is no board called "${board}". Choose one of ${names}.`);
}
