import type { Build } from "../../toolchain/formats/image.ts";
import type { SimulatorOptions } from "../options.ts";
import { VERSION } from "../../toolchain/paths.ts";
import { beginLine } from "../../toolchain/formats/script/beginning.ts";
import { describeFault } from "../../sim/fault.ts";
import { flashedBoard, playersFiles, randomSeed, startBoard } from "../../sim/flash.ts";
import { fileLines } from "../carried-files.ts";
import { nodeRealm } from "../node-realm.ts";
import type { StorageFile } from "../storage-file.ts";
import { LiveBoard } from "../../sim/live/live-board.ts";

/** A board from the moment that it is flashed, with all that it takes to play that again. */
export class FlashedBoard extends LiveBoard {
  private readonly beginning: string[];
  private described?: { fault: Error; text: string };

  constructor(
    readonly build: Build,
    options: SimulatorOptions,
    file: StorageFile,
  ) {
    const seed = options.seed ?? randomSeed();
    const filesBeforeBoot = playersFiles(flashedBoard(build, nodeRealm, seed, file.files), build);
    super(startBoard(build, nodeRealm, seed, file, console.error));
    this.beginning = [...fileLines(filesBeforeBoot), beginLine({ ...options, seed })];
  }

  /** The firmware's uncaught error, if it has one, with its TypeScript file and line. */
  get fault(): string | undefined {
    const { fault } = this.board;
    if (fault && fault !== this.described?.fault)
      this.described = { fault, text: `Uncaught error in the firmware: ${describeFault(fault, this.build)}` };
    return fault && this.described?.text;
  }

  script(name: string): string {
    const head = [
      `# Played in espruino-arcade ${VERSION}. This replays it, and writes its last screen to ${name}.png:`,
      `#   espruino-arcade run ${name}.txt`,
    ];
    return [...head, ...this.beginning, ...this.recording.lines, `shot ${name}.png`, ""].join("\n");
  }
}
