// Boots a game in the simulator, for its author's tests. docs/game-reference.md describes it.
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { ButtonName } from "../../firmware/boards/profile.ts";
import type { Board } from "../../sim/board.ts";
import { describeFault } from "../../sim/fault.ts";
import { flashedBoard } from "../../sim/flash.ts";
import type { Microphone, Tone } from "../../sim/microphone.ts";
import { perform } from "../../sim/perform.ts";
import type { Picture } from "../../sim/picture.ts";
import { UNFINISHED } from "../../src/shell/saves/format/parts.const.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import type { Build } from "../../toolchain/formats/image.ts";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";
import { parseStep } from "../../toolchain/formats/script/parse.ts";
import { nodeRealm } from "../node-realm.ts";
import { encodeWav } from "../wav.ts";
import { choose } from "./choose.ts";
import { findText, pixelAt } from "./read-screen.ts";

export interface BootOptions {
  /** As `--board`, `--set` and `--seed`. The seed is 1 unless it is given. */
  board?: string;
  set?: string[];
  seed?: number;
}

/** Longer than Pixl.js waits for the second button of a chord. */
const CHORD_MS = 60;

/** A board whose time passes only in its calls. Each throws if the game does, and names the line. */
class Handheld {
  readonly #board: Board;
  readonly #build: Build;
  readonly #forTones: Microphone;
  readonly #forSound: Microphone;

  constructor(build: Build, seed: number) {
    this.#build = build;
    this.#board = flashedBoard(build, nodeRealm, seed);
    this.#board.onPrint = console.log;
    this.#board.modelCost();
    this.#forTones = this.#board.listen();
    this.#forSound = this.#board.listen();
    this.reboot();
  }

  #do(line: string): this {
    const board = this.#board;
    const step = parseStep(line, { buttons: board.buttons, touch: !!board.profile.touch });
    if (step) perform(board, step);
    return this.#stopOnFault();
  }

  #stopOnFault(): this {
    if (this.#board.fault) throw new Error(describeFault(this.#board.fault, this.#build));
    return this;
  }

  /** Holds a button down. */
  press(button: ButtonName): this {
    return this.#do(`press ${button}`);
  }

  release(button: ButtonName): this {
    return this.#do(`release ${button}`);
  }

  /** Presses a button for 40 ms, and waits 40 ms more. Where X and Y are missing, they are Menu with Left and with Right. */
  tap(button: ButtonName): this {
    const { buttons } = this.#board;
    if (!["x", "y"].includes(button) || buttons.includes(button) || !buttons.includes("left"))
      return this.#do(`tap ${button}`);
    return this.press("menu")
      .wait(CHORD_MS)
      .tap(button === "x" ? "left" : "right")
      .release("menu")
      .wait(CHORD_MS);
  }

  touch(x: number, y: number): this {
    return this.#do(`touch ${x} ${y}`);
  }

  drag(fromX: number, fromY: number, toX: number, toY: number): this {
    return this.#do(`drag ${fromX} ${fromY} ${toX} ${toY}`);
  }

  /** Presses the menu's row with these words, in any letter case, by buttons or by touch. */
  choose(words: string): this {
    choose(this.#board, this.#board.profile, words);
    return this.#stopOnFault();
  }

  wait(ms: number): this {
    return this.#do(`wait ${ms}`);
  }

  /** Cuts the power with no warning, and boots again. A game that was saved is then paused. */
  reboot(): this {
    return this.#do("reboot");
  }

  /** Saves the game as a pause would, and gives what its `save` returned. After an ending, that is undefined. */
  save(): unknown[] | undefined {
    this.#do("save");
    const unfinished = readSaves(this.#board.storage.files)?.find(({ part }) => part === UNFINISHED);
    return unfinished && JSON.parse(unfinished.payload.toString("latin1"))[1];
  }

  /** The screen's `width`, `height` and `rgb`, which has three bytes for each pixel. */
  picture(): Picture {
    return this.#board.picture();
  }

  /** A pixel's colour as 0xRRGGBB. */
  pixel(x: number, y: number): number {
    const picture = this.picture();
    if (!(
      Number.isInteger(x) &&
      Number.isInteger(y) &&
      x >= 0 &&
      y >= 0 &&
      x < picture.width &&
      y < picture.height
    ))
      throw new RangeError(`${x}, ${y} is no pixel of this ${picture.width}x${picture.height} screen.`);
    return pixelAt(picture, x, y);
  }

  /** Whether this text is anywhere on the screen, in one colour and at a scale of 1 or 2. */
  shows(text: string): boolean {
    return !!findText(this.picture(), text);
  }

  /** The modelled milliseconds of work that the board would have done since the last call, or since it was switched on. */
  cost(): number {
    return this.#board.modelCost().take();
  }

  /** The notes that the piezo has played since the last call, or since it was switched on. `atMs` counts from then. */
  tones(): Tone[] {
    return this.#forTones.take().tones;
  }

  /** Writes what the piezo has played since the last call of this, or since it was switched on, to a WAV file. */
  async sound(file: string): Promise<void> {
    await writeFile(file, encodeWav(this.#forSound.take()));
  }

  /** Writes the screen to a PNG file. */
  async shot(file: string): Promise<void> {
    await writeFile(file, await (await import("../png.ts")).encodePng(this.picture()));
  }
}

/** Builds the game in this folder, as `flash` would, and boots straight into a new game of it. */
export async function boot(folder: string, { board, set, seed = 1 }: BootOptions = {}): Promise<Handheld> {
  const path = resolve(folder);
  return new Handheld(await buildFirmware({ games: path, start: path, set }, loadProfile(board)), seed);
}
