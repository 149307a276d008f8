// Adds a site's games to those that a board has. It changes nothing, and says which of those cannot stay.
import { headersIn, isCartridgeFile, libraryFile, type Header } from "../formats/cartridge.ts";
import { fileNamesOf, fits, withGames } from "../formats/game-choice.ts";
import { SHELL_FILE, type BuiltFile } from "../formats/image.ts";
import type { SiteBuild } from "../formats/site.ts";
import type { Board } from "./board.ts";
import { printable } from "./console.ts";
import { readGames, type Installed } from "./games.ts";

export interface Addition {
  image: SiteBuild;
  /** The titles of the games that the site does not have, and that stay. */
  staying: string[];
  going: { title: string; reason: string }[];
}

/** The shell runs a game only if it was made for the same interface, device and library. */
function misfitOf(game: Header, offered: Header, beside: Header[]): string | undefined {
  const isRival = ({ library }: Header): boolean =>
    library?.name === game.library?.name && library?.seal !== game.library?.seal;
  if (game.interfaceVersion !== offered.interfaceVersion || beside.some(isRival))
    return "made for another version";
  return game.deviceKey === offered.deviceKey ? undefined : "made for another screen or version";
}

/** Undefined unless the game is whole. `known` are files that need not be read again. */
async function readBack(
  game: Header,
  { files }: Installed,
  known: BuiltFile[],
): Promise<BuiltFile[] | undefined> {
  const names = fileNamesOf(game);
  const seals = await files.readSeals(names);
  const hasLibrary = !game.library || seals.get(libraryFile(game.library.name))?.endsWith(game.library.seal);
  if (!hasLibrary || [...seals.values()].includes("")) return undefined;
  const read = await files.readAll(names.filter((name) => !known.some((file) => file.name === name)));
  return [...read].map(([name, data]) => ({ name, data }));
}

/** `ids` are the chosen ones of the build's games. The board's others stay in the order of its menu, while they fit. */
export async function addGames(board: Board, build: SiteBuild, ids: string[]): Promise<Addition> {
  const installed = await readGames(board);
  const offered = headersIn(build.files);
  const addition: Addition = { image: withGames(build, ids), staying: [], going: [] };
  const kept: BuiltFile[] = [];

  /** Gives the reason if it cannot. */
  async function keep(id: string, header?: Header): Promise<string | undefined> {
    if (offered.some((game) => game.id === id)) return "not ticked";
    const misfit = header && misfitOf(header, offered[0], headersIn(addition.image.files));
    if (misfit) return misfit;
    const files = header && (await readBack(header, installed, addition.image.files));
    if (!files) return "damaged";
    const image = withGames(build, ids, [...kept, ...files]);
    if (!fits(image)) return "no room";
    kept.push(...files);
    addition.image = image;
    return undefined;
  }

  for (const { id, header } of installed.games.filter((game) => !ids.includes(game.id))) {
    const title = printable(header?.title ?? id);
    const reason = await keep(id, header);
    if (reason) addition.going.push({ title, reason });
    else addition.staying.push(title);
  }
  if (installed.names.includes(SHELL_FILE) && !installed.names.some(isCartridgeFile))
    addition.going.push({ title: "the earlier release", reason: "its games cannot run beside these" });
  return addition;
}
