// Plays again on the real interpreter what a recorded Handheld played in the simulator.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { runOnInterpreter } from "./interpreter.js";

const STAND_IN = readFileSync(new URL("stand-in.espruino.js", import.meta.url));
/** The stand-in is copied to RAM for counting: the Linux build is slow to read code from its Storage. */
const script = (counting) => `var $next = require("Storage").read("stand-in"), $code;
  $next = eval(${counting ? "E.toFlatString($next)" : "$next"});
  while (($code = $next())) eval($code);`;

/**
 * Options: `counting` (instructions), `watchesMemory`, and `freeBlocks` to leave only so much memory.
 * Each step gives its bus checksum, the blocks, timers and watches in use after it, and its wake-ups' costs.
 */
export async function replay({ build: { profile }, flashedFiles, seed, tape }, options = {}) {
  const setup = {
    ...options,
    seed,
    bus: profile.bus,
    display: profile.display,
    touchIrq: profile.pins.touchIrq,
    pins: Object.values(profile.pins),
  };
  const files = new Map([
    ["stand-in", STAND_IN],
    ["setup", JSON.stringify(setup)],
    ["tape", tape.map((step) => `${JSON.stringify(step)}\n`).join("")],
    ...[...flashedFiles].filter(([name]) => name !== ".bootcde"),
  ]);
  const { lines, counts = [] } = await runOnInterpreter(script(options.counting), files, options.counting);
  const tagged = (tag) =>
    lines.filter((line) => line.startsWith(tag)).map((line) => JSON.parse(line.slice(tag.length)));
  const [end] = tagged("END ");
  const steps = tagged("STEP ").map(([checksum, wakes, blocks, timers, watches]) => ({
    checksum,
    blocks,
    timers,
    watches,
    costs: counts.splice(0, wakes),
  }));
  if (!end)
    throw new Error(
      `The interpreter stopped at step ${steps.length}:\n${lines.filter((line) => !line.startsWith("STEP")).join("\n")}`,
    );
  return { steps, savesChecksum: end[0], errorFlags: end[1] };
}

/** Replays, and throws unless every bus byte and the save log are the simulator's. */
export async function replayAlike(handheld, options) {
  const real = await replay(handheld, options);
  const parted = real.steps.findIndex(({ checksum }, index) => checksum !== handheld.checksums[index]);
  if (parted >= 0)
    throw new Error(`The real interpreter's bus bytes differ from step ${parted}: ${handheld.tape[parted]}`);
  if (real.savesChecksum !== (crc32(handheld.board.storage.files.get("arcade.saves")) | 0))
    throw new Error("The real interpreter saved something else");
  return real;
}

/** For each step of the tape, the instructions of each callback that it ran. */
export async function countInstructions(handheld) {
  await replayAlike(handheld);
  return (await replay(handheld, { counting: true })).steps.map(({ costs }) => costs);
}

/** Whether the interpreter has a board's kind of memory, and this many blocks besides the stand-in's. */
export async function hasFixedMemory(blocks) {
  const { lines } = await runOnInterpreter(
    'print("MEMORY " + JSON.stringify(process.memory())); quit();',
    new Map(),
  );
  const { total, blocksize } = JSON.parse(lines.find((line) => line.startsWith("MEMORY")).slice(7));
  return blocksize <= 14 && total >= blocks + 450;
}
