// `flash --add` and `flash --remove`, which start from the games that are on the board.
import type { Profile } from "../../firmware/boards/profile.ts";
import { assemble } from "../../toolchain/compiler/image/index.ts";
import { buildFirmware, compileContents } from "../../toolchain/compiler/index.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";
import { nameOf, ourGames, readGameList } from "../../toolchain/compiler/read/game-list.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import { readGames, type Installed } from "../../toolchain/flasher/games.ts";
import { cartridgeFile, dataFile } from "../../toolchain/formats/cartridge.ts";
import { SETUP_FILE, SHELL_FILE, type Build, type BuiltFile } from "../../toolchain/formats/image.ts";
import { DoesNotFit, UserError } from "../../toolchain/user-error.ts";

export interface Change {
  add?: boolean;
  remove?: string;
}

type Builder = (profile: Profile) => Promise<Build>;

export function checkChange({ add, remove, games }: Change & BuildOptions): void {
  if (add && games === undefined)
    throw new UserError("--add needs the games to add. Name them with --games, as in --add --games link.");
  if (remove !== undefined && !remove.replaceAll(",", "").trim())
    throw new UserError("--remove names no game. Give a list, as in --remove silver,link.");
  if (remove !== undefined && games !== undefined && !add)
    throw new UserError(
      "--games replaces all the games, and --remove keeps the others. Add --add to do both, or leave one out.",
    );
}

/** The ids that a word of `--remove` means. An own game comes before one of ours of the same name, if it is given as a folder. */
function idsCalled(word: string, onBoard: string[], isUnfinished: boolean): string[] {
  const name = word
    .toLowerCase()
    .replace(/[/\\]+$/, "")
    .replace(/.*[/\\]/, "");
  const ours = ourGames().filter(({ id, libraryName }) => name === id || name === libraryName);
  const own = onBoard.filter((id) => nameOf(id) === name && id !== name);
  const isFolder = name !== word.toLowerCase();
  const meant = isFolder && own.length ? own : [name, ...ours.map(({ id }) => id)];
  const found = [onBoard.filter((id) => meant.includes(id)), own].find((ids) => ids.length);
  // The flash that is being repeated may have taken it off already.
  if (found || isUnfinished) return found ?? [];
  const fault = ours.length ? `${name} is not on the board` : `--remove has no game "${word}"`;
  throw new UserError(`${fault}. Give some of those that the board has: ${onBoard.join(", ")}.`);
}

async function readBack(ids: string[], { files }: Installed): Promise<BuiltFile[]> {
  const names = ids.flatMap((id) => [dataFile(id), cartridgeFile(id)]);
  for (const [name, seal] of await files.readSeals(names)) {
    if (!seal)
      throw new UserError(
        `${name} on the board is damaged or unfinished. Give that game's folder to --add --games, or its name to --remove.`,
      );
  }
  return [...(await files.readAll(names))].map(([name, data]) => ({ name, data }));
}

/** `--games` cannot name no game at all, so one is compiled and left out. */
async function buildShell(options: BuildOptions, profile: Profile): Promise<Build> {
  if (options.start !== undefined)
    throw new UserError("--start needs its game's sources. Give that game to --add --games.");
  const contents = await compileContents({ ...options, games: ourGames()[0].id }, profile);
  return assemble({ ...contents, cartridges: [] }, options, profile);
}

/** Our games are built again. The user's own are read back from the board, so they need no sources. */
export async function builderOfChange(board: Board, options: Change & BuildOptions): Promise<Builder> {
  const installed = await readGames(board);
  const { names } = installed;
  const onBoard = installed.games.map(({ id }) => id);
  if (!onBoard.length) {
    const state = names.includes(SHELL_FILE)
      ? "an earlier release, whose games cannot be changed one by one"
      : "no games";
    throw new UserError(
      `This board has ${state}. Flash it without --add and --remove, which keeps any saves.`,
    );
  }
  const launcher = await board.storage.readPart(board.isBangle ? "arcade.info" : ".bootcde", 0, 1);
  const isUnfinished = !names.includes(SETUP_FILE) || (launcher.at(0) ?? 0xff) === 0xff;
  const words = options.remove?.split(/[,\s]+/).filter(Boolean) ?? [];
  const removed = words.flatMap((word) => idsCalled(word, onBoard, isUnfinished));
  const added = readGameList(options.games)?.map(({ id }) => id) ?? [];
  const staying = onBoard.filter((id) => !removed.includes(id) && !added.includes(id));
  if (!staying.length && !added.length)
    throw new UserError(
      "That would leave the board with no game. To put others in their place, flash with --games.",
    );

  const isOurs = (id: string): boolean => ourGames().some((game) => game.id === id);
  const keptFiles = await readBack(
    staying.filter((id) => !isOurs(id)),
    installed,
  );
  const games = [...staying.filter(isOurs), ...(options.games === undefined ? [] : [options.games])].join();
  return (profile) =>
    (games ? buildFirmware : buildShell)({ ...options, games, keptFiles }, profile).catch(
      (error: unknown) => {
        if (error instanceof DoesNotFit)
          error.message = error.message.replace(
            "Leave a game out with --games",
            "Take a game off with --remove",
          );
        throw error;
      },
    );
}
