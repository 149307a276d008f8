// Takes the RAM away in mid-play, so that it runs out at one place after another in a save and its roll-over.
import { beforeAll, expect, it } from "vitest";
import { LAST_FAULT } from "../../src/shell/saves/format/parts.const.ts";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";
import { makePicture } from "../../sim/picture.ts";
import { Handheld } from "../support/handheld.js";
import { beforeRollOver, pause } from "../support/memory.js";
import { showsText } from "../support/read-screen.js";
import { replay, requireBoardMemory } from "../support/replay.js";

beforeAll(requireBoardMemory);

/** But for the note of the fault itself, which the board keeps for `doctor`. */
const savesOf = ({ board }) =>
  readSaves(board.storage.files).filter(({ game, part }) => game || part !== LAST_FAULT);
const pictureOf = (bits) =>
  makePicture(128, 64, (x, y) => (bits[y * 16 + (x >> 3)] & (128 >> (x & 7)) ? 0 : 0xffffff));

it.each([
  ["esp32-ssd1306", "modern"],
  ["pixljs", "link"],
])("running out of memory on %s in %s gives the fault screen, and harms no save", async (board, game) => {
  const handheld = await beforeRollOver(board, game);
  const [squeezeAt, before] = [handheld.tape.length, structuredClone(savesOf(handheld))];
  const after = structuredClone(savesOf(pause(handheld)));
  handheld.tap("up up");
  let faults = 0;
  for (let blocks = 60; blocks <= 260; blocks += 15) {
    const tape = handheld.tape.toSpliced(squeezeAt, 0, ["leaveFree", blocks]);
    const real = await replay({ ...handheld, tape }, { outlastsFaults: true }).catch((error) => {
      // Espruino itself follows a null pointer if memory runs out at some points of a call.
      if (!error.message.includes("SIGSEGV")) throw error;
    });
    if (!real) continue;
    const rebooted = structuredClone(savesOf(new Handheld(handheld.build, { files: real.saves })));
    expect([before, after], `the saves with ${blocks} blocks`).toContainEqual(rebooted);
    if (!real.errorFlags.includes("MEMORY")) continue;
    faults++;
    expect(real.fault).toBe("Out of memory");
    expect(real.restarts, `restarts with ${blocks} blocks`).toBeGreaterThan(0);
    if (board === "pixljs") expect(showsText(pictureOf(real.screen), "Out of memory")).toBe(true);
  }
  expect(faults).toBeGreaterThan(1);
});
