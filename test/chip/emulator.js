// One run of the emulator's process, from power-on to power-off.
import { execFileSync, spawn } from "node:child_process";
import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileEmulator } from "./compile.js";

/** It is reached through named pipes, so that a call waits for its answer, as the simulator's calls do. */
export class Emulator {
  #folder;
  #commands;
  #events;
  #buffer = Buffer.alloc(1 << 16);

  /** `listeners` has a function for each kind of event, which is given the event's words. */
  constructor(flash, settings, listeners) {
    const program = compileEmulator();
    this.listeners = listeners;
    this.#folder = mkdtempSync(join(tmpdir(), "arcade-chip-"));
    const [image, commands, events] = ["flash", "commands", "events"].map((name) => join(this.#folder, name));
    writeFileSync(image, flash);
    execFileSync("mkfifo", [commands, events]);
    spawn(program, [image, commands, events], { env: settings, stdio: ["ignore", "ignore", "inherit"] });
    this.#commands = openSync(commands, "w");
    this.#events = openSync(events, "r");
  }

  send(command) {
    writeSync(this.#commands, `${command}\n`);
    for (let unread = "", kind; kind !== "done";) {
      const size = readSync(this.#events, this.#buffer);
      if (!size) throw new Error(`The emulator ended during "${command}".`);
      const lines = (unread + this.#buffer.toString("latin1", 0, size)).split("\n");
      unread = lines.pop();
      for (const line of lines) {
        const words = line.split(" ");
        kind = words.shift();
        if (kind === "failed") throw new Error(`The emulator stopped: ${words.join(" ")}.`);
        this.listeners[kind](...words);
      }
    }
  }

  readFlash() {
    const file = join(this.#folder, "flash");
    this.send(`dump ${file}`);
    return readFileSync(file);
  }

  /** The process ends with its input. */
  close() {
    closeSync(this.#commands);
    closeSync(this.#events);
    rmSync(this.#folder, { recursive: true });
  }
}
