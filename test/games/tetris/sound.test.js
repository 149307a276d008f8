import { describe, expect, it } from "vitest";
import { play } from "../../support/handheld.js";
import { playFrom } from "../../support/tetris.js";

const BOARD = "esp32-ili9341";

/** The pitches that the piezo starts during these steps. */
function heard(handheld, steps) {
  const pitches = [];
  handheld.board.onTone = (hertz) => hertz && pitches.push(hertz);
  handheld.do(steps);
  return pitches;
}

describe.each(["classic", "silver", "modern"])("%s", (game) => {
  const upright = game === "classic" ? { piece: 2, column: 7 } : { piece: "I1", column: 7 };

  it("has an effect for a turn", async () => {
    const from = () => playFrom(BOARD, game, { ...upright, column: 3, row: 3 });
    expect(heard(await from(), "tap up")).not.toEqual(heard(await from(), "tap left"));
  });

  it("sounds different for a lock, a row and four rows", async () => {
    const sounds = [];
    for (const rows of [0, 1, 4]) {
      const well = ["#.........", ...Array(rows).fill("#########.")];
      sounds.push(
        heard(await playFrom(BOARD, game, { ...upright, well, row: 15 }), "tap ok, wait 800").join(),
      );
    }
    expect(new Set(sounds).size).toBe(3);
  });
});

it("Modern's tune loops, and stops at a pause", async () => {
  const handheld = await play(BOARD, { start: "modern" });
  const notes = heard(handheld, "wait 16000");
  expect(new Set(notes).size).toBeGreaterThan(8);
  expect(heard(handheld, "wait 16000, wait 2000").length).toBeGreaterThan(20);
  expect(heard(handheld, "wait 2000").length).toBeGreaterThan(3);
  expect(heard(handheld.tap("menu"), "wait 2000")).toEqual([]);
});
