import { existsSync, readFileSync, statSync } from "node:fs";
import { parse } from "node:path";
import type { Profile } from "../../firmware/boards/profile.ts";
import { refuseDevice } from "../plain-file.ts";
import { fileError, UserError } from "../user-error.ts";
import { checkWiring } from "../formats/profile/check-wiring.ts";
import { extendProfile } from "../formats/profile/extend.ts";
import { DEFAULT_BOARD, findStock, STOCK_NAMES, STOCK_PROFILES } from "./stock.ts";
import { parseProfileText } from "../formats/profile/syntax.ts";

const LARGEST_FILE = 64 * 1024;

function readJson(path: string): unknown {
  let bytes: Buffer | undefined;
  try {
    refuseDevice(path);
    if (statSync(path).size <= LARGEST_FILE) bytes = readFileSync(path);
  } catch (error) {
    throw fileError("read", path, error);
  }
  if (!bytes)
    throw new UserError(`${path} is over 64 KB, so it is no profile. Give --board a small JSON file.`);
  if (bytes.includes(0))
    throw new UserError(`${path} is not UTF-8 text. Save the profile as UTF-8, then try again.`);
  try {
    return parseProfileText(new TextDecoder().decode(bytes), path);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UserError(`${path} nests too deeply to be a profile. Give --board a small JSON file.`);
  }
}

/** The profile that `--board` names: a stock one, or the user's own file. */
export function loadProfile(board = DEFAULT_BOARD): Profile {
  const stock = findStock(board);
  if (stock) return stock;
  if (!/[./\\]/.test(board) && !existsSync(board)) {
    throw new UserError(
      `There is no board called "${board}". Choose one of ${STOCK_NAMES}, or give the path of your own profile.`,
    );
  }
  const json = readJson(board);
  const { name } = parse(board);
  try {
    // Under a stock profile's name it would share that one's saves in the simulator.
    return checkWiring(extendProfile(json, findStock(name) ? `own-${name}` : name, STOCK_PROFILES));
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${board}: ${error.message}`) : error;
  }
}
