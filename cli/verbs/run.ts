import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Board } from "../../sim/board.ts";
import type { Microphone } from "../../sim/microphone.ts";
import type { Build } from "../../toolchain/formats/image.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import type { SimulatorOptions } from "../options.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { versionOfRecording, type Beginning } from "../../toolchain/formats/script/beginning.ts";
import { VERSION } from "../../toolchain/paths.ts";
import { CarriedFiles } from "../carried-files.ts";
import { nodeRealm } from "../node-realm.ts";
import { readLines } from "../script-lines.ts";
import { parseStep } from "../../toolchain/formats/script/parse.ts";
import { perform } from "../../sim/perform.ts";
import { describeFault } from "../../sim/fault.ts";
import { flashedBoard, playersNames, startBoard } from "../../sim/flash.ts";
import { openStorageFile, type StorageFile } from "../storage-file.ts";
import { encodeWav } from "../wav.ts";
import { warnOfOwnGames } from "../own-games.ts";
import { choose } from "../testing/choose.ts";
import { fileError, UserError } from "../../toolchain/user-error.ts";

function deliver(file: string, data: Buffer): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, data);
  } catch (error) {
    throw fileError("write", file, error);
  }
  console.log(file);
}

/** A recording is only inputs, so another version's rules or menus may make another game of it. */
function warnOfOtherVersion(line: string): void {
  const version = versionOfRecording(line);
  if (version && version !== VERSION)
    console.error(
      `This game was recorded with espruino-arcade ${version}, and this is ${VERSION}, so it may replay as another game. To be sure of it, use npx espruino-arcade@${version} run.`,
    );
}

async function playScript(
  script: string,
  options: SimulatorOptions,
  build: Build,
  file?: StorageFile,
): Promise<void> {
  let microphone!: Microphone;
  function prepare(unbooted: Board): void {
    unbooted.onPrint = console.error;
    unbooted.modelCost();
    microphone = unbooted.listen();
  }
  let board = startBoard(build, nodeRealm, options.seed, file, prepare);
  const carried = new CarriedFiles(playersNames(build.manifest));
  /** The new board has no storage file, so that a replay cannot overwrite anybody's saves. */
  async function begin(recorded: Beginning): Promise<void> {
    build = await buildFirmware(recorded, loadProfile(recorded.board));
    warnOfOwnGames(build);
    board = flashedBoard(build, nodeRealm, recorded.seed, carried.take());
    prepare(board);
    board.boot();
  }
  function stopOnFault(): void {
    if (board.fault)
      throw new UserError(`Uncaught error in the firmware: ${describeFault(board.fault, build)}`);
  }

  stopOnFault();
  let number = 0;
  for await (const line of readLines(script)) {
    number++;
    try {
      warnOfOtherVersion(line);
      const step = parseStep(line, { buttons: board.buttons, touch: !!build.profile.touch });
      if (step?.verb === "shot")
        deliver(step.file, await (await import("../png.ts")).encodePng(board.picture()));
      else if (step?.verb === "sound") deliver(step.file, encodeWav(microphone.take()));
      else if (step?.verb === "cost") console.log(`cost ${board.modelCost().take().toFixed(1)}`);
      else if (step?.verb === "choose") choose(board, board.profile, step.words);
      else if (step?.verb === "file") carried.add(step.name, step.data);
      else if (step?.verb === "begin") await begin(step.options);
      else if (step) perform(board, step);
      stopOnFault();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`${script === "-" ? "Standard input" : script}, line ${number}: ${error.message}`);
    }
  }
}

export default async function run(script: string, options: SimulatorOptions): Promise<void> {
  const build = await buildFirmware(options, loadProfile(options.board));
  for (const warning of build.warnings) console.error(warning);
  warnOfOwnGames(build);
  if (options.storage === undefined) return playScript(script, options, build);
  const file = openStorageFile(options.storage);
  file.onTrouble = (message) => console.error(message ?? `${options.storage} is up to date again.`);
  try {
    await playScript(script, options, build, file);
  } finally {
    file.close();
  }
  if (file.trouble)
    throw new UserError(
      `The script ended before ${options.storage} could be brought up to date. Mend that, then run it again.`,
    );
}
