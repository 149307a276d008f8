// The flasher's link to a Chip. The flasher's timers run on the chip's clock, so its patience is tested too.
import { EventEmitter } from "node:events";
import { setImmediate } from "node:timers/promises";
import { vi } from "vitest";
import { identify } from "../../toolchain/flasher/board.ts";
import { BoardConsole } from "../../toolchain/flasher/console.ts";

const STEP_MS = 5;

class Cable extends EventEmitter {
  #unsent = "";

  write(text) {
    this.#unsent += text;
  }

  /** The chip takes only what it has room for. */
  heedXoff() {}

  step(chip) {
    const before = chip.now;
    chip.console = "";
    if (this.#unsent) this.#unsent = chip.type(this.#unsent);
    chip.advance(STEP_MS);
    vi.advanceTimersByTime(chip.now - before);
    if (chip.console) this.emit("received", chip.console);
  }
}

/** Runs the chip until `use`, which is given the flasher's Board, has finished. */
export async function overCable(chip, use) {
  const cable = new Cable();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  try {
    let isDone = false;
    const result = identify(new BoardConsole(cable, "the emulator"), async () => {}).then(use);
    const finish = () => (isDone = true);
    result.then(finish, finish);
    for (await setImmediate(); !isDone; await setImmediate()) cable.step(chip);
    return await result;
  } finally {
    vi.useRealTimers();
  }
}
