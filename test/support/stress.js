// Random input with power cuts, some of them in the middle of a write.
import { expect } from "vitest";
import { UNFINISHED } from "../../src/shell/saves/format/parts.const.ts";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";
import { play } from "./handheld.js";
import { GAMES, randomInput } from "./random-input.js";
import { seeded } from "./seeded.js";

/** Every whole save that Storage holds at this moment. */
const checkpoints = ({ files }) =>
  Object.fromEntries(
    readSaves(files).map(({ game, part, payload }) => [`${game} ${part}`, payload.toString("latin1")]),
  );

/** Only an unfinished game ever goes, as it ends. */
const lastingKeys = (saves) => Object.keys(saves).filter((key) => !key.endsWith(` ${UNFINISHED}`));

/** Returns how many cuts fell in a write. */
export async function stress(board, game, inputs, inputsPerCut, seed = 0) {
  const handheld = await play(board, { start: game, seed: inputs + seed });
  const { storage } = handheld.board;
  const random = seeded(GAMES.indexOf(game) + 7 + seed * GAMES.length);
  let lastWhole = checkpoints(storage);
  let tornWrites = 0;
  let isWriteWhole = () => false;
  const write = storage.write.bind(storage);
  storage.write = (name, data, offset, size) => {
    isWriteWhole = () => storage.read(name, offset, data.length) === data;
    return write(name, data, offset, size);
  };
  handheld.boot();
  storage.onChange = () => {
    // A write that was cut is whole all the same if only bytes of 0xFF were left.
    if (storage.powerFailed && !isWriteWhole()) return;
    const now = checkpoints(storage);
    expect(Object.keys(now)).toEqual(expect.arrayContaining(lastingKeys(lastWhole)));
    lastWhole = now;
  };

  for (let input = 1; input <= inputs; input++) {
    try {
      randomInput(handheld, random);
    } catch (error) {
      if (!storage.powerFailed) throw new Error(`Input ${input}`, { cause: error });
    }
    if (!storage.powerFailed && random(inputsPerCut)) continue;
    tornWrites += storage.powerFailed;
    handheld.boot();
    expect(checkpoints(storage), `after input ${input}`).toEqual(lastWhole);
    if (random(2)) storage.bytesUntilPowerCut = random(300);
  }
  return tornWrites;
}
