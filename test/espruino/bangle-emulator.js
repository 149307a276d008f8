// The Web IDE's Bangle.js 2 emulator, which is the watch's own firmware, on a virtual clock.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { makePicture } from "../../sim/picture.ts";

const SOURCES = ["emulator_banglejs2.js", "emu_banglejs2.js", "common.js"];
const SIZE = 176;
const UPLOAD_BYTES = 768;
const SINGLE_CLICK = 5;

let openPage;

/** The emulator's scripts as one function, which gives a new watch on each call. */
function compilePage(folder) {
  const code = SOURCES.map((name) => readFileSync(join(folder, name), "utf8")).join(";\n");
  const ending = `jsRXCallback = onChar;
    return { Module, DEVICE, BTN1, hwPinValue, flashMemory, jsInit, jsHandleIO, jsGetGfxContents };`;
  const run = compileFunction(`${code};\n${ending}`, [
    "require",
    "__dirname",
    "onConsoleOutput",
    "Date",
    "onChar",
  ]);
  return run.bind(undefined, createRequire(import.meta.url), folder, () => {});
}

export class Emulator {
  /** In milliseconds. */
  now = 0;
  /** All that the watch has printed, but for the answers to `evaluate`. */
  printed = "";
  /** How the wearer holds it: fingers and pictures are as they see them. */
  quarterTurns = 0;
  #page;
  #landed;
  #finger;

  /** A copy of `original`; or a watch as it leaves the factory, with its clock, launcher and widgets. */
  static async open(webIdeFolder, original) {
    const watch = new Emulator();
    openPage ??= compilePage(resolve(webIdeFolder, "emu"));
    watch.#page = openPage({ now: () => watch.now }, (code) => (watch.printed += String.fromCharCode(code)));
    await new Promise((ready) => (watch.#page.Module.onRuntimeInitialized = ready));
    watch.#page.hwPinValue[watch.#page.BTN1] = 1;
    if (original) watch.#page.flashMemory.set(original.#page.flashMemory);
    watch.#page.jsInit();
    if (!original) watch.send("Bangle.factoryReset()");
    watch.send(`require("Storage").writeJSON("welcome.json", { welcomed: true })`);
    watch.send("load()");
    watch.printed = "";
    return watch;
  }

  #call(name, ...numbers) {
    return this.#page.Module[`_${name}`](...numbers);
  }

  /** Runs until the watch would sleep, and returns for how many whole milliseconds. */
  #idle() {
    let sleep = -1;
    for (let turn = 0; turn < 20 && sleep < 0; turn++) {
      sleep = this.#call("jsIdle");
      this.#page.jsHandleIO();
    }
    return sleep;
  }

  advance(ms) {
    const end = this.now + ms;
    for (let sleep = this.#idle(); this.now < end; sleep = this.#idle())
      this.now = Math.min(end, this.now + Math.max(1, sleep));
  }

  /** Types a line at the console, with no echo. */
  send(line) {
    [...`\x10${line}\n`].forEach((char, index) => {
      this.#call("jshPushIOCharEvent", this.#page.DEVICE, char.charCodeAt(0));
      if (index % 128 === 127) this.#idle();
    });
    this.#idle();
  }

  evaluate(expression) {
    const before = this.printed;
    this.printed = "";
    this.send(`USB.println("<<" + JSON.stringify([${expression}]) + ">>")`);
    const answer = /<<(.*)>>/.exec(this.printed);
    if (!answer) throw new Error(`The emulator answered ${expression} with: ${this.printed}`);
    this.printed = before;
    return JSON.parse(answer[1])[0];
  }

  writeFile(name, data) {
    for (let at = 0; at < data.length; at += UPLOAD_BYTES) {
      const part = data.subarray(at, at + UPLOAD_BYTES).toString("base64");
      this.send(`require("Storage").write("${name}", atob("${part}"), ${at}, ${data.length})`);
    }
  }

  readFile(name) {
    return Buffer.from(this.evaluate(`btoa(require("Storage").read("${name}"))`), "base64");
  }

  setButton(_name, pressed) {
    const { BTN1, hwPinValue } = this.#page;
    hwPinValue[BTN1] = pressed ? 0 : 1;
    this.#call("jsSendPinWatchEvent", BTN1);
    this.#idle();
  }

  #onGlass(x, y) {
    for (let turn = 0; turn < this.quarterTurns; turn++) [x, y] = [SIZE - 1 - y, x];
    return [x, y];
  }

  /** As the touch chip does, reports a gesture after a finger that did not move. */
  setFinger(finger) {
    const { x, y } = finger ?? this.#finger;
    const report = (gesture) => {
      this.#call("jsSendTouchEvent", ...this.#onGlass(x, y), finger ? 1 : 0, gesture);
      this.#idle();
    };
    report(0);
    if (!finger && x === this.#landed.x && y === this.#landed.y) report(SINGLE_CLICK);
    this.#landed = finger && (this.#landed ?? finger);
    this.#finger = finger;
  }

  picture() {
    const rgba = Buffer.alloc(SIZE * SIZE * 4);
    this.#page.jsGetGfxContents(rgba);
    return makePicture(SIZE, SIZE, (x, y) => {
      const [column, row] = this.#onGlass(x, y);
      return rgba.readUIntBE((row * SIZE + column) * 4, 3);
    });
  }
}
