// `flash --find-panel`: asks the guided check's questions at the terminal, and writes down what it finds.
import { existsSync, writeFileSync } from "node:fs";
import type { Profile } from "../../firmware/boards/profile.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import { checkScreen } from "../../toolchain/flasher/check-screen.ts";
import { profileJson } from "../../toolchain/formats/profile/extend.ts";
import { fileError, UserError } from "../../toolchain/user-error.ts";
import { pick } from "../ask.ts";

export function checkCanAsk(): void {
  if (!process.stdin.isTTY)
    throw new UserError("--find-panel asks what is on the screen. Run it at a terminal.");
}

/** It overwrites nothing. A folder that cannot be written is no reason to lose the answers. */
function writeProfile(profile: Profile): void {
  const text = `${JSON.stringify(profileJson(profile, STOCK_PROFILES), null, 2)}\n`;
  let path = `${profile.name}.json`;
  for (let copy = 2; existsSync(path); copy++) path = `${profile.name}-${copy}.json`;
  console.log(`This is your panel:\n${text}`);
  try {
    writeFileSync(path, text, { flag: "wx" });
    console.log(`The board keeps that for the next flash. It is also in ${path}, which --board takes.`);
  } catch (error) {
    console.error(`The board keeps that for the next flash. ${fileError("write", path, error).message}`);
  }
}

export const guideThroughCheck = (board: Board, wired: Profile): Promise<Profile> =>
  checkScreen(board, wired, STOCK_PROFILES, pick, (panel) => {
    writeProfile(panel);
    return panel;
  });
