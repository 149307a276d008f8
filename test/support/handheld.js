// Plays the built firmware in the simulator.
import { crc32 } from "node:zlib";
import { nodeRealm } from "../../cli/node-realm.ts";
import { choose, listRows } from "../../cli/testing/choose.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { parseStep } from "../../toolchain/formats/script/parse.ts";
import { perform } from "../../sim/perform.ts";
import { flashedBoard } from "../../sim/flash.ts";
import { build } from "./builds.js";
import { addWrite } from "./bus-checksum.js";
import { IS_QUICK } from "./depth.js";
import { showsText } from "./read-screen.js";
import { savedIn, saveFiles } from "./saves.js";

export const BOARDS = STOCK_PROFILES.map(({ name }) => name);

/** A quick run leaves out the boards that differ from another only in their pins and their panel. */
export const TESTED_BOARDS = BOARDS.filter(
  (name) => !IS_QUICK || !["cyd-st7789", "esp32c3-ssd1306"].includes(name),
);

export { build };

export class Handheld {
  /** Every step so far, as the hardware saw it, for the real interpreter to replay. */
  tape = [];
  /** For each step, a checksum of all that had crossed the buses by its end. Only with `recorded`. */
  checksums = [];
  /** What the touch panel answered, noise and all. Only with `recorded`. */
  touchReplies = [];
  #checksum = 0;

  /** `saves` is `{ name: value }` as saves.js has it, and `files` a Map of what Storage holds before flashing. With `costed`, it has a `cost`. */
  constructor(built, { seed = 1, saves, files = new Map(), recorded = false, costed = false } = {}) {
    this.build = built;
    this.seed = seed;
    this.recorded = recorded;
    this.board = flashedBoard(
      built,
      nodeRealm,
      seed,
      saves ? new Map([...files, ...saveFiles(saves, built)]) : files,
    );
    this.flashedFiles = new Map(
      [...this.board.storage.files].map(([name, data]) => [name, Buffer.from(data)]),
    );
    if (recorded) {
      this.board.onBus = (bytes, target, parts = [bytes]) =>
        (this.#checksum = addWrite(this.#checksum, parts, target));
      this.board.onTouchReply = (reply) => this.touchReplies.push(reply);
    }
    if (costed) this.cost = this.board.modelCost();
    this.boot();
  }

  #step(step, action) {
    action();
    if (this.board.fault) throw this.board.fault;
    if (this.recorded) {
      this.tape.push(step());
      this.checksums.push(this.#checksum);
    }
    return this;
  }

  /** Cuts the power, and boots again. */
  boot() {
    return this.#step(
      () => ["boot"],
      () => this.board.boot(),
    );
  }

  advance(ms) {
    return this.#step(
      () => ["advance", ms],
      () => this.board.advance(ms),
    );
  }

  stall(ms) {
    this.board.stall(ms);
    return this;
  }

  setButton(name, pressed) {
    const { profile } = this.build;
    for (const part of this.board.partsOf(name)) {
      const level = () => ["pin", profile.pins[part], this.board.circuit.pin(part).level];
      this.#step(level, () => this.board.setButton(part, pressed));
    }
    return this;
  }

  setFinger(finger) {
    const { bangle } = this.board.circuit;
    const locked = bangle?.locked;
    const step = () => {
      const { x = 0, y = 0 } = finger ?? {};
      return locked ? ["advance", 0] : ["finger", finger ? 1 : 0, x, y];
    };
    return this.#step(step, () => this.board.setFinger(finger));
  }

  /** Steps as in a script for `run`, with commas between them: "tap left, wait 100". */
  do(steps) {
    for (const text of steps.split(",")) {
      const step = parseStep(text, { buttons: this.board.buttons, touch: !!this.build.profile.touch });
      if (step?.verb === "choose") this.choose(step.words);
      else if (step) perform(this, step);
    }
    return this;
  }

  /** Buttons with spaces between them. */
  tap(buttons) {
    return this.do(
      buttons
        .split(" ")
        .map((button) => `tap ${button}`)
        .join(),
    );
  }

  /** Presses the menu's row with these words, by buttons or by touch. */
  choose(words) {
    choose(this, this.build.profile, words);
    return this;
  }

  /** The labels of all the menu's rows, from the top. It moves through the menu to read them. */
  rows() {
    return listRows(this, this.build.profile);
  }

  picture() {
    return this.board.picture();
  }

  /** Equal for equal screens. */
  screenHash() {
    return crc32(this.picture().rgb);
  }

  /** Whether this text is anywhere on the screen, in the firmware's font. */
  shows(text) {
    return showsText(this.picture(), text);
  }

  /** What is saved under a name such as "modern.unfinished". See saves.js. */
  saved(name) {
    return savedIn(this.board.storage.files, name, this.build);
  }
}

/** A booted handheld. Takes the build's options (start, set, games, picture) and the Handheld's. */
export async function play(board, { start, set, games, picture, hardwareCheck, ...rest } = {}) {
  return new Handheld(await build(board, { start, set, games, picture, hardwareCheck }), rest);
}
