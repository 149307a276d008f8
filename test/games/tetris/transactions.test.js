// An ESP32 pays for each number and each string that it writes to the bus.
import { expect, it } from "vitest";
import { countBursts } from "../../../sim/espruino/bytes.ts";
import { playFrom } from "../../support/tetris.js";

const POSES = [..."IOTSZJL"].flatMap((piece) => [0, 1, 2, 3].map((turns) => piece + turns));

// Where the ghost changes its height, it has to be erased and drawn apart.
it.each([
  ["over a level floor", 50, []],
  ["onto a step", 58, [".......###"]],
])("a move of any piece with its ghost, %s, takes at most %i transactions", async (_, most, well) => {
  const counts = {};
  for (const piece of POSES) {
    const handheld = await playFrom("esp32-ili9341", "modern", { piece, well, column: 3, row: 3 });
    for (let move = 0; move < 3; move++) {
      let count = 0;
      handheld.board.onBus = (bytes, target, parts) => (count += countBursts(parts));
      handheld.tap("right");
      counts[piece] = Math.max(counts[piece] ?? 0, count);
    }
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  expect(Math.max(...Object.values(counts))).toBeLessThanOrEqual(most);
});
