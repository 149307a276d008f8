// What each own game of a build takes of its board.
import { CHIPS } from "../firmware/boards/chips.ts";
import { screenKindOf } from "../firmware/boards/displays.ts";
import { describeFault } from "../sim/fault.ts";
import { flashedBoard } from "../sim/flash.ts";
import { measureGame } from "../sim/game-memory.ts";
import { withDraft } from "../toolchain/compiler/edit-builder.ts";
import { withInputs } from "../toolchain/compiler/inputs.ts";
import { makeProgram } from "../toolchain/compiler/program.ts";
import { DATA_FILE, FILE_PREFIX, type Build, type OwnGame } from "../toolchain/formats/image.ts";
import { PACKAGE_ROOT } from "../toolchain/paths.ts";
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

async function weigh({ id, folder }: OwnGame, build: Build): Promise<Weighed> {
  const { profile, program } = build;
  const options = { games: folder, start: id };
  const draft = withDraft(
    build,
    await withInputs(PACKAGE_ROOT, options, (inputs) => makeProgram(inputs, options, profile, true)),
  );
  const board = flashedBoard(draft, nodeRealm, 1);
  board.boot();
  const code = profile.runsFromRam ? program.files[FILE_PREFIX + id].length / CODE_BYTES_PER_BLOCK : 0;
  const blocks = Math.ceil(code + measureGame(board, (text) => !!program.files[DATA_FILE]?.includes(text)));
  const shell = CHIPS[profile.chip].shellBlocks[screenKindOf(profile)];
  return { id, blocks, blocksInAll: shell + blocks, fault: board.fault && describeFault(board.fault, draft) };
}

export async function weighOwnGames(build: Build): Promise<Weighed[]> {
  const weighed = [];
  for (const game of build.program.ownGames) weighed.push(await weigh(game, build));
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
