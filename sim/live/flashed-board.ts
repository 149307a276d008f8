import type { Build } from "../../toolchain/formats/image.ts";
import {
  beginLine,
  fileLines,
  versionLine,
  type Beginning,
} from "../../toolchain/formats/script/beginning.ts";
import { describeFault } from "../fault.ts";
import { flashedBoard, playersFiles, randomSeed, startBoard, type Keeper } from "../flash.ts";
import type { SessionHost } from "./host.ts";
import { LiveBoard } from "./live-board.ts";

/** A board from the moment that it is flashed, with all that it takes to play that again. */
export class FlashedBoard extends LiveBoard {
  private readonly beginning: string[];
  private described?: { fault: Error; text: string };

  constructor(
    readonly build: Build,
    options: Beginning,
    file: Keeper,
    { newRealm, print }: SessionHost,
  ) {
    const seed = options.seed ?? randomSeed();
    const filesBeforeBoot = playersFiles(flashedBoard(build, newRealm, seed, file.files), build);
    super(
      startBoard(build, newRealm, seed, file, (board) => {
        board.onPrint = print;
        board.modelCost();
      }),
    );
    this.beginning = [...fileLines(filesBeforeBoot), beginLine({ ...options, seed })];
  }

  /** The firmware's uncaught error, if it has one, with its TypeScript file and line. */
  get fault(): string | undefined {
    const { fault } = this.board;
    if (fault && fault !== this.described?.fault)
      this.described = { fault, text: `Uncaught error in the firmware: ${describeFault(fault, this.build)}` };
    return fault && this.described?.text;
  }

  script(name: string, version: string): string {
    const head = [
      `${versionLine(version)} This replays it, and writes its last screen to ${name}.png:`,
      `#   espruino-arcade run ${name}.txt`,
    ];
    return [...head, ...this.beginning, ...this.recording.lines, `shot ${name}.png`, ""].join("\n");
  }
}
