// Plays again on the real interpreter what a recorded Handheld played in the simulator.
import { readFileSync } from "node:fs";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { toneLenderOf } from "../../firmware/boards/profile.ts";
import { FILE_HEADER_BYTES, programFiles } from "../../toolchain/formats/image.ts";
import { LOG_FILE, SAVE_FILES } from "../../toolchain/formats/saves/stored.ts";
import { POOR_CONTACT_MS } from "../../sim/chips/xpt2046.ts";
import { ESPRUINO_BIN, runOnInterpreter } from "./interpreter.js";

const [LINUX_FLASH_START, LINUX_PAGE_BYTES] = [0x10000000, 1024];

const sourceOf = (name) => readFileSync(new URL(`${name}.espruino.js`, import.meta.url));

/**
 * The stand-in is copied to RAM, because the Linux build is slow to read code from its Storage. It plays from a
 * timer, which sets another: when Espruino stops a callback, it tells the firmware, and then the tape goes on.
 */
const script = (outlastsFaults) => `var $code, $later = setTimeout, $tries = ${outlastsFaults ? 20 : 1};
  var $next = eval(E.toFlatString(require("Storage").read("stand-in")));
  var $play = "if (!$tries--) quit(); else { $later($play, 1); while (($code = $next())) eval($code); $tries = 0; }";
  ${outlastsFaults ? "$later($play, 1);" : "while (($code = $next())) eval($code);"}`;

/** Each run of equal replies, as its length and the reply. */
function packReplies(replies) {
  const runs = [];
  for (const reply of replies) {
    const last = runs.at(-1);
    if (last && last[0] < 255 && last.subarray(1).equals(reply)) last[0]++;
    else runs.push(Buffer.of(1, ...reply));
  }
  return Buffer.concat(runs);
}

/**
 * Options: `counting` (instructions), `watchesMemory`, `freeBlocks` to leave only so much memory, and
 * `outlastsFaults` to play on when it runs out. A step `["leaveFree", blocks]` takes memory away in mid-play.
 * Each step gives its bus checksum, the blocks, timers and watches in use after it, and its wake-ups' costs.
 */
export async function replay({ build, flashedFiles, seed, tape, touchReplies }, options = {}) {
  const { profile } = build;
  const { pageBytes, storageAddress = 0, programPage } = CHIPS[profile.chip];
  const inProgramPage = programPage ? programFiles(build) : [];
  const setup = {
    ...options,
    seed,
    pageBytes,
    storageAddress,
    logAddress: LINUX_FLASH_START + LINUX_PAGE_BYTES,
    inProgramPage: inProgramPage.map(({ name }) => name),
    bus: profile.bus,
    display: profile.display,
    touchIrq: profile.pins.touchIrq,
    liftingMs: POOR_CONTACT_MS,
    pins: [
      ...Object.values(profile.pins),
      ...[toneLenderOf(profile)].filter(Boolean),
      ...(profile.unusedLeds ?? []),
      ...(profile.unusedLedsLitHigh ?? []),
    ],
  };
  const files = new Map([
    // A Map keeps the place that a name was first given, so the saves start on the second page.
    ["arcade.pad", Buffer.alloc(LINUX_PAGE_BYTES - 2 * FILE_HEADER_BYTES)],
    ...[...flashedFiles].filter(([name]) => name === LOG_FILE),
    ...inProgramPage.map(({ name, data }) => [name, data]),
    ...["stand-in", "stand-in-memory", "stand-in-buses"].map((name) => [name, sourceOf(name)]),
    ...(touchReplies?.length ? [["touch", packReplies(touchReplies)]] : []),
    ["setup", JSON.stringify(setup)],
    ["tape", tape.map((step) => `${JSON.stringify(step)}\n`).join("")],
    ...[...flashedFiles].filter(([name]) => name !== ".bootcde"),
  ]);
  const { lines, counts = [] } = await runOnInterpreter(
    script(options.outlastsFaults),
    files,
    options.counting,
  );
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
  const saves = new Map();
  for (const [name, piece] of tagged("SAVED "))
    saves.set(name, Buffer.concat([saves.get(name) ?? Buffer.of(), Buffer.from(piece, "base64")]));
  return { ...end, steps, saves, screen: Buffer.from(end.screen, "base64") };
}

/** Replays, and throws unless every bus byte and the save log are the simulator's. */
export async function replayAlike(handheld, options) {
  const real = await replay(handheld, options);
  const parted = real.steps.findIndex(({ checksum }, index) => checksum !== handheld.checksums[index]);
  if (parted >= 0)
    throw new Error(`The real interpreter's bus bytes differ from step ${parted}: ${handheld.tape[parted]}`);
  const textOf = (files) => SAVE_FILES.map((name) => files.get(name)?.toString("latin1")).join();
  if (textOf(real.saves) !== textOf(handheld.board.storage.files))
    throw new Error("The real interpreter saved something else");
  return real;
}

/** For each step of the tape, the instructions of each callback that it ran. */
export async function countInstructions(handheld) {
  await replayAlike(handheld);
  const { steps, errorFlags } = await replay(handheld, { counting: true });
  if (errorFlags.includes("MEMORY"))
    throw new Error("The interpreter ran out of memory, so its counts are wrong");
  return steps.map(({ costs }) => costs);
}

/** Throws unless the interpreter's memory is of an ESP32's kind, with room for the stand-in too. */
export async function requireBoardMemory() {
  const needed =
    "This needs ESPRUINO_BIN to name a 32-bit Linux build of Espruino with a fixed memory of about 16,000 blocks " +
    "of 14 bytes, which reads Storage without copying it (flash strings).";
  if (!ESPRUINO_BIN) throw new Error(`${needed} It is not set.`);
  const { lines } = await runOnInterpreter(
    `var before = process.memory(), file = require("Storage").read("file");
    print("MEMORY " + JSON.stringify([before.total, before.blocksize, process.memory().usage - before.usage]));`,
    new Map([["file", Buffer.alloc(8000)]]),
  );
  const answer = lines.find((line) => line.startsWith("MEMORY"));
  if (!answer) throw new Error(`${needed} ${ESPRUINO_BIN} did not run a script.`);
  const [total, blockBytes, readBlocks] = JSON.parse(answer.slice(7));
  if (blockBytes !== 14 || total < 15000 || readBlocks > 200) {
    throw new Error(
      `${needed} This one has ${total} blocks of ${blockBytes} bytes, and takes ${readBlocks} to read a file of 8 KB.`,
    );
  }
}
