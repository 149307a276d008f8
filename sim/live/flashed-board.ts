import { randomInt } from "node:crypto";
import type { Build } from "../../toolchain/formats/image.ts";
import type { SimulatorOptions } from "../../cli/options.ts";
import { VERSION } from "../../toolchain/paths.ts";
import { writeBeginning } from "../../toolchain/formats/script/beginning.ts";
import { describeFault, flashedBoard, playersFiles, startBoard } from "../flash.ts";
import type { StorageFile } from "../../cli/storage-file.ts";
import { LiveBoard } from "./live-board.ts";

/** A board from the moment that it is flashed, with all that it takes to play that again. */
export class FlashedBoard extends LiveBoard {
  private readonly beginning: string[];
  private described?: { fault: Error; text: string };

  constructor(
    readonly build: Build,
    options: SimulatorOptions,
    file: StorageFile,
  ) {
    const seed = options.seed ?? randomInt(2 ** 32);
    const filesBeforeBoot = playersFiles(flashedBoard(build, seed, file.files), build);
    super(startBoard(build, seed, file));
    this.beginning = writeBeginning({ ...options, seed }, filesBeforeBoot);
  }

  /** With its TypeScript file and line. */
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
