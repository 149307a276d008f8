// What each own game of a build takes of its board.
import { CHIPS } from "../firmware/boards/chips.ts";
import { screenKindOf } from "../firmware/boards/displays.ts";
import { describeFault } from "../sim/fault.ts";
import { flashedBoard } from "../sim/flash.ts";
import { measureGame } from "../sim/game-memory.ts";
import { cartridgeFile, dataFile } from "../toolchain/formats/cartridge.ts";
import type { Build, OwnGame } from "../toolchain/formats/image.ts";
import { withSetup } from "../toolchain/formats/setup.ts";
import { DoesNotFit } from "../toolchain/user-error.ts";
import { nodeRealm } from "./node-realm.ts";

const CODE_BYTES_PER_BLOCK = 10;

export interface Weighed {
  id: string;
  /** An estimate, in blocks of RAM. */
  blocks: number;
  /** The shell's blocks too. */
  blocksInAll: number;
  /** Why the play that it was weighed in ended early. */
  fault?: string;
}

function weigh({ id }: OwnGame, build: Build): Weighed {
  const { profile, files } = build;
  const textOf = (file: string): string =>
    files.find(({ name }) => name === file)?.data.toString("latin1") ?? "";
  const board = flashedBoard(
    withSetup(build, { start: id, deal: undefined, choices: undefined }),
    nodeRealm,
    1,
  );
  board.boot();
  const code = profile.runsFromRam ? textOf(cartridgeFile(id)).length / CODE_BYTES_PER_BLOCK : 0;
  const stored = textOf(dataFile(id));
  const blocks = Math.ceil(code + measureGame(board, (text) => stored.includes(text)));
  const shell = CHIPS[profile.chip].shellBlocks[screenKindOf(profile)];
  return { id, blocks, blocksInAll: shell + blocks, fault: board.fault && describeFault(board.fault, build) };
}

export function weighOwnGames(build: Build): Weighed[] {
  const weighed = build.ownGames.map((game) => weigh(game, build));
  for (const { id, fault } of weighed)
    if (fault) console.error(`${id} failed in a trial in the simulator: ${fault}`);
  return weighed;
}

export function checkRam({ profile }: Build, games: Weighed[]): void {
  const { title, ramBlocks } = CHIPS[profile.chip];
  const heavy = games.find(({ blocksInAll }) => blocksInAll > ramBlocks);
  if (heavy)
    throw new DoesNotFit(
      `${heavy.id} exceeds the RAM: it needs about ${heavy.blocks} blocks, and the ${title} has ${ramBlocks - (heavy.blocksInAll - heavy.blocks)} for a game. Keep long lists of numbers in typed arrays, and pictures in a *.const.ts file.`,
    );
}

/** The build, with a manifest that asks a board for the RAM that its own games need. */
export function withNeedsOf(build: Build, games: Weighed[]): Build {
  const { needs } = build.manifest;
  const freeBlocks = Math.max(needs.freeBlocks, ...games.map(({ blocksInAll }) => blocksInAll));
  return { ...build, manifest: { ...build.manifest, needs: { ...needs, freeBlocks } } };
}

/** What `build` says of them. */
export function reportOwnGames(build: Build): void {
  const { title, ramBlocks } = CHIPS[build.profile.chip];
  const games = weighOwnGames(build);
  for (const { id, blocks, blocksInAll } of games) {
    const ramShare = Math.round((100 * blocksInAll) / ramBlocks);
    console.log(
      `RAM for ${id}: about ${blocks} blocks, and with the shell ${blocksInAll} of the ${title}'s ${ramBlocks} (${ramShare}%)`,
    );
  }
  checkRam(build, games);
}
