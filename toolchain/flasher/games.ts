// Which games a board holds.
import { LONGEST_HEADER } from "../../src/shell/header-fields.const.ts";
import { cartridgeFile, decodeHeader, isCartridgeFile, type Header } from "../formats/cartridge.ts";
import { SHELL_FILE } from "../formats/image.ts";
import type { Board } from "./board.ts";
import { printable } from "./console.ts";
import type { BoardFiles } from "./files.ts";
import { ProgramPage } from "./page.ts";

export interface InstalledGame {
  id: string;
  /** Missing if a flash was cut short before it wrote that much. */
  header?: Header;
}

export interface Installed {
  /** Where the program is. */
  files: BoardFiles;
  names: string[];
  games: InstalledGame[];
}

export async function readGames(board: Board): Promise<Installed> {
  const page = await ProgramPage.open(board);
  const files = page && (await page.list()).includes(SHELL_FILE) ? page : board.storage;
  const names = await files.list();
  const games = [];
  for (const name of names.filter((each) => isCartridgeFile(each) && printable(each) === each)) {
    const header = decodeHeader(await files.readPart(name, 0, LONGEST_HEADER));
    games.push({ id: name.slice(cartridgeFile("").length), header });
  }
  return {
    files,
    names,
    games: games.sort((one, other) => (one.header?.place ?? 0) - (other.header?.place ?? 0)),
  };
}
