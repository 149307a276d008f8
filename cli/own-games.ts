// What each own game of a build takes of its board.
import { CHIPS } from "../firmware/boards/chips.ts";
import { screenKindOf } from "../firmware/boards/displays.ts";
import { isEstimate } from "../sim/cost/prices.ts";
import { describeFault } from "../sim/fault.ts";
import { flashedBoard } from "../sim/flash.ts";
import { tryGame } from "../sim/trial.ts";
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
  /** The share of the board's time that its timers ask for, at their busiest. */
  load: number;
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
  const code = profile.runsFromRam ? textOf(cartridgeFile(id)).length / CODE_BYTES_PER_BLOCK : 0;
  const stored = textOf(dataFile(id));
  const trial = tryGame(board, (text) => stored.includes(text));
  const blocks = Math.ceil(code + trial.blocks);
  const shell = CHIPS[profile.chip].shellBlocks[screenKindOf(profile)];
  return {
    id,
    blocks,
    blocksInAll: shell + blocks,
    load: trial.load,
    fault: board.fault && describeFault(board.fault, build),
  };
}

export function weighOwnGames(build: Build): Weighed[] {
  const weighed = build.ownGames.map((game) => weigh(game, build));
  for (const { id, fault } of weighed)
    if (fault) console.error(`${id} failed in a trial in the simulator: ${fault}`);
  return weighed;
}

function tooHeavy({ profile }: Build, games: Weighed[]): string[] {
  const { title, ramBlocks } = CHIPS[profile.chip];
  return games
    .filter(({ blocksInAll }) => blocksInAll > ramBlocks)
    .map(
      ({ id, blocks, blocksInAll }) =>
        `${id} exceeds the RAM: it needs about ${blocks} blocks, and the ${title} has ${ramBlocks - (blocksInAll - blocks)} for a game. Keep long lists of numbers in typed arrays, and pictures in a *.const.ts file.`,
    );
}

const describeLoad = ({ profile }: Build, load: number): string =>
  `${isEstimate(profile.chip) ? "an estimated" : "about"} ${Math.round(100 * load)}% of the ${CHIPS[profile.chip].title}'s time`;

function tooSlow(build: Build, games: Weighed[]): string[] {
  return games
    .filter(({ load }) => load > 1)
    .map(
      ({ id, load }) =>
        `${id} is too slow for ${build.profile.name}, which cannot keep up: its timers ask for ${describeLoad(build, load)}. Draw only what has changed, or take fewer steps a second.`,
    );
}

function warn(troubles: string[]): void {
  for (const trouble of troubles) console.error(`Warning: ${trouble}`);
}

export function checkRam(build: Build, games: Weighed[]): void {
  const [trouble] = tooHeavy(build, games);
  if (trouble) throw new DoesNotFit(trouble);
}

/** What `run` says of them. The simulator plays them all the same, and an error is for the script to meet. */
export function warnOfOwnGames(build: Build): void {
  const games = build.ownGames.map((game) => weigh(game, build));
  warn([...tooSlow(build, games), ...tooHeavy(build, games)]);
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
  for (const { id, blocks, blocksInAll, load } of games) {
    const ramShare = Math.round((100 * blocksInAll) / ramBlocks);
    console.log(
      `RAM for ${id}: about ${blocks} blocks, and with the shell ${blocksInAll} of the ${title}'s ${ramBlocks} (${ramShare}%)`,
    );
    console.log(`Time for ${id}: its timers ask for ${describeLoad(build, load)}`);
  }
  warn(tooSlow(build, games));
  checkRam(build, games);
}
