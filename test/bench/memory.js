// npm run -s bench:memory. Finds the least RAM with which each game gets through the tests' tour.
import { loadProfile } from "../../cli/profile/load.ts";
import { CHIPS } from "../../firmware/boards/profile.ts";
import { ESPRUINO_BIN } from "../support/interpreter.js";
import { GAMES } from "../support/random-input.js";
import { hasFixedMemory, replayAlike } from "../support/replay.js";
import { tour } from "../support/tour.js";

const BOARD = process.argv[2] ?? "pixljs";
const STEP = 50;

async function leastBlocks(handheld) {
  const fitsIn = (freeBlocks) =>
    replayAlike(handheld, { freeBlocks }).then(
      ({ errorFlags }) => !errorFlags.includes("MEMORY"),
      () => false,
    );
  let [tooFew, enough] = [
    1200,
    Math.max(CHIPS[loadProfile(BOARD).chip].ramBlocks, CHIPS.PICO_R1_3.ramBlocks),
  ];
  if (!(await hasFixedMemory(enough)))
    throw new Error("This needs an interpreter with a fixed memory, and more of it.");
  while (enough - tooFew > STEP) {
    const middle = Math.round((tooFew + enough) / 2 / STEP) * STEP;
    if (await fitsIn(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

if (!ESPRUINO_BIN)
  throw new Error("The benchmark did not run. Set ESPRUINO_BIN to a Linux build of Espruino.");
const results = await Promise.all(GAMES.map(async (game) => leastBlocks(await tour(BOARD, game))));
GAMES.forEach((game, index) => console.log(`${game.padEnd(8)} ${results[index]} blocks`));
