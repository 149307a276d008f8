import { beforeAll, describe, expect, it } from "vitest";
import { play } from "../support/handheld.js";
import { ESP32_BOARDS, hardestPlay, playWithin } from "../support/memory.js";
import { GAMES } from "../support/random-input.js";
import { replayAlike, requireBoardMemory } from "../support/replay.js";
import { gamesWith, openGame } from "../support/tour.js";

const ESP32_FREE_BLOCKS = 3600;

beforeAll(requireBoardMemory);

describe.each(GAMES)("on the real interpreter, %s", (game) => {
  it.each(ESP32_BOARDS)(`plays, saves and rolls over on %s in ${ESP32_FREE_BLOCKS} blocks`, async (board) => {
    await expect(playWithin(await hardestPlay(board, game), ESP32_FREE_BLOCKS)).resolves.toBeUndefined();
  });

  it("leaks no block, timer or watch when it is entered and left 200 times", async () => {
    const handheld = openGame(await play("pixljs", { recorded: true, ...gamesWith("pixljs", game) }), game);
    const backAtStart = [];
    for (let visit = 0; visit < 200; visit++) {
      if (visit) handheld.tap("right");
      // On Pixl.js, Right also chooses a menu's row.
      handheld.do("tap right, tap left, wait 500, tap menu");
      // Now and then the game has ended instead, and takes no press for a while.
      handheld.do(handheld.shows("Paused") ? "tap up, tap right" : "wait 4500, tap menu");
      expect(handheld.shows("Espruino Arcade")).toBe(true);
      backAtStart.push(handheld.tape.length - 1);
    }
    const { steps } = await replayAlike(handheld, { watchesMemory: true });
    const [early, late] = [backAtStart.slice(80, 120), backAtStart.slice(-40)].map((visits) =>
      visits.map((step) => steps[step]),
    );
    // Larger numbers take a block more, so the save log's index varies, and grows until the log has filled once.
    const least = (visits) => Math.min(...visits.map(({ blocks }) => blocks));
    expect(least(late)).toBeLessThanOrEqual(least(early));
    expect(new Set([...early, ...late].map(({ timers, watches }) => `${timers} ${watches}`))).toEqual(
      new Set(["1 4"]),
    );
  });
});
