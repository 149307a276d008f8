import { describe, expect, it } from "vitest";
import { play } from "../support/handheld.js";
import { ESPRUINO_BIN } from "../support/interpreter.js";
import { GAMES } from "../support/random-input.js";
import { hasFixedMemory, replayAlike } from "../support/replay.js";
import { openGame, rollOver, tour } from "../support/tour.js";

describe.skipIf(!ESPRUINO_BIN).each(GAMES)("on the real interpreter, %s", (game) => {
  it.for([
    ["pixljs", 1800],
    ["pico-ili9341", 4600],
  ])("plays on %s within %i blocks", async ([board, freeBlocks], { skip }) => {
    if (!(await hasFixedMemory(freeBlocks)))
      skip(`this needs a build with a fixed memory of well over ${freeBlocks} blocks`);
    const { errorFlags } = await replayAlike(await tour(board, game), { freeBlocks });
    expect(errorFlags).not.toContain("MEMORY");
  });

  it("rolls the saves over on pixljs within 1800 blocks", async ({ skip }) => {
    if (!(await hasFixedMemory(1800))) skip("this needs a build with a fixed memory");
    const { errorFlags } = await replayAlike(await rollOver("pixljs", game), { freeBlocks: 1800 });
    expect(errorFlags).not.toContain("MEMORY");
  });

  it("leaks no block, timer or watch when it is entered and left 200 times", async () => {
    const handheld = openGame(await play("pixljs", { recorded: true }), game);
    const backAtStart = [];
    for (let visit = 0; visit < 200; visit++) {
      if (visit) handheld.tap("right");
      // On Pixl.js, Right also chooses a menu's row.
      handheld.do("tap right, tap left, wait 500, tap menu, tap up, tap right");
      // Now and then the game has ended instead, and takes no press for a second.
      if (!handheld.shows("Espruino Arcade")) handheld.do("wait 1500, tap menu, tap up, tap right");
      expect(handheld.shows("Espruino Arcade")).toBe(true);
      backAtStart.push(handheld.tape.length - 1);
    }
    const { steps } = await replayAlike(handheld, { watchesMemory: true });
    const [early, late] = [backAtStart.slice(20, 60), backAtStart.slice(-40)].map((visits) =>
      visits.map((step) => steps[step]),
    );
    // The save log's index and the numbers in it vary by a few blocks from visit to visit.
    const least = (visits) => Math.min(...visits.map(({ blocks }) => blocks));
    expect(least(late)).toBeLessThanOrEqual(least(early));
    expect(new Set([...early, ...late].map(({ timers, watches }) => `${timers} ${watches}`))).toEqual(
      new Set(["1 4"]),
    );
  });
});
