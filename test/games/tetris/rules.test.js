import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sweep } from "../../support/depth.js";
import { seeded } from "../../support/seeded.js";
import { playFrom, stateOf } from "../../support/tetris.js";
import { cellsOf, Classic, Modern, PIECES, Silver } from "./model.js";
import { wellOf, wellOnScreen } from "./screen.js";

const BOARD = "esp32-ili9341";
/** `playFrom` lets this much of the game's time pass. */
const HEAD_START_MS = 40;

/** Rows that lack only a few cells near the middle, so that random play clears some. */
function invitingWell(random) {
  const gaps = ["###....###", "####..####", "####.#####", "#####.####", "###...####"];
  return Array.from({ length: random(9) }, () => gaps[random(gaps.length)]);
}

const GAMES = {
  classic: {
    Model: Classic,
    anyPiece: (random) => random(15),
    buttons: "left right up down ok ok",
    longestWait: 700,
  },
  silver: {
    Model: Silver,
    anyPiece: (random) => PIECES[random(7)],
    buttons: "left right up down ok ok",
    longestWait: 400,
  },
  modern: {
    Model: Modern,
    anyPiece: (random) => PIECES[random(7)],
    buttons: "left right up x down down y ok ok",
    longestWait: 0,
  },
};

describe.each(Object.entries(GAMES))("%s", (game, { Model, anyPiece, buttons, longestWait }) => {
  it("shows and scores what a plain model does, over random play", async () => {
    const seen = { lines: 0, endings: 0 };
    async function playOne(seed) {
      const random = seeded(seed);
      // Every other game is mostly flat I pieces over a shaft that fits them, so that rows are cleared.
      const calm = seed % 2;
      const flatI = game === "classic" ? 1 : "I";
      const [first, ...next] = Array.from({ length: 150 }, () =>
        calm && random(8) ? flatI : anyPiece(random),
      );
      const well = calm ? Array(12).fill("###....###") : invitingWell(random);
      const choices = buttons.split(" ");
      const handheld = await playFrom(BOARD, game, { well, piece: first, row: 1, next });
      const model = new Model(well, { name: first, state: 0, x: 3, y: 1 }, () => next.shift());
      const wait = (ms) => {
        handheld.advance(ms);
        if (longestWait) model.wait(ms);
      };
      if (longestWait) model.wait(HEAD_START_MS);

      for (let input = 0, sinceDrop = 0; input < 110 && !model.over; input++) {
        // Modern's model has no clock, so each piece is dropped before gravity or the lock delay could act.
        const button =
          (!longestWait && ++sinceDrop > 4) || (calm && random(5)) ? "ok" : choices[random(choices.length)];
        handheld.setButton(button, true);
        model.press(button);
        wait(20);
        handheld.setButton(button, false);
        if (button === "ok") sinceDrop = 0;
        wait(longestWait ? 20 + random(longestWait) : button === "ok" ? 160 : 20);
        if (!model.over)
          expect(wellOnScreen(handheld)).toEqual(wellOf([...model.stack, ...cellsOf(model.piece)]));
      }
      if (model.over) expect(handheld.saved(`${game}.table0`)?.scores[0] ?? 0).toBe(model.score);
      else expect(stateOf(handheld, game)).toMatchObject({ score: model.score, lines: model.lines });
      seen.lines += model.lines;
      seen.endings += model.over;
    }
    await fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), playOne), { seed: 1, numRuns: sweep(10, 25) });
    expect(seen.lines).toBeGreaterThan(5);
    expect(seen.endings).toBeGreaterThan(sweep(1, 5));
  });
});
