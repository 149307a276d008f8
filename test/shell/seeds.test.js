// A recording is only a seed and inputs, so what a seed deals must stay as it is. These values are those of release 1.
import { expect, it } from "vitest";
import { play } from "../support/handheld.js";

function saveNow(handheld, game) {
  handheld.board.warnOfExit();
  return handheld.saved(`${game}.unfinished`);
}
const started = async (board, start) => (await play(board, { start, seed: 7 })).advance(200);

it.each([
  ["classic", [33, 40, 40, 34, 31, 28], 0, -22173782],
  ["silver", [8, 12, 12, 20, 20, 0], 0, -22173782],
  ["modern", [24, 20, 12, 0, 8, 4], 81741, -2005768640],
])("seed 7 deals %s the poses %j", async (game, poses, deal, randomState) => {
  const handheld = await started("pico-ssd1306", game);
  for (const pose of poses) {
    expect(saveNow(handheld, game)[1][1]).toBe(pose);
    handheld.do("tap ok, wait 700");
  }
  expect(saveNow(handheld, game).slice(4)).toEqual([deal, randomState]);
});

it.each(["numbers", "picture"])("seed 7 shuffles %s", async (game) => {
  const [, [, tiles], , , deal] = saveNow(await started("pico-ssd1306", game), game);
  expect([deal, tiles]).toEqual([81741, [11, 8, 10, 12, 1, 2, 15, 3, 14, 7, 13, 9, 6, 0, 5, 4]]);
});

it("seed 7 lays Link's tiles", async () => {
  const [, [board], , , deal] = saveNow(await started("pico-ssd1306", "link"), "link");
  expect([deal, board.replace(/ +/g, " ")]).toEqual([
    81741,
    "CDDAALFCNN FHCLBHDLAF NCDNNHCNFD LLDLAFHLLD CBHAFCBBAA FNBBDANHCF",
  ]);
});
