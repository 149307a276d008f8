import { expect, it } from "vitest";
import { toneLenderOf } from "../../firmware/boards/profile.ts";
import { play } from "../support/handheld.js";
import { own } from "../support/set-ups.js";

/** The pitches that the board's speaker or piezo plays in a game that is left alone. */
async function tuneOf(board, start, ms) {
  const handheld = await play(board, { start });
  const microphone = handheld.board.listen();
  handheld.advance(ms);
  return microphone.take().tones.map(({ hertz }) => hertz);
}

it.each(["numbers", "link"])("%s has a tune that loops", async (game) => {
  const tune = await tuneOf("esp32-ssd1306", game, 100_000);
  expect(new Set(tune).size).toBeGreaterThan(8);
  expect(tune.slice(30).join()).toContain(tune.slice(0, 30).join());
});

it("the Cheap Yellow Display's speaker plays what a piezo does, and is silent in a pause", async () => {
  expect(await tuneOf("cyd", "numbers", 9000)).toEqual(await tuneOf("esp32-ili9341", "numbers", 9000));
  const { board } = (await play("cyd", { start: "numbers" })).do("wait 300, touch 298 12, wait 500");
  expect(["D26", "D27"].map((pin) => board.circuit.pins.byName[pin].hertz)).toEqual([0, 0]);
});

it.each([
  [{}, "D27"],
  [{ menu: "D27" }, "D22"],
  [{ piezo: "D27" }, undefined],
  [{ piezo: null }, undefined],
])("with the pins %j, the speaker's tone is made on %s", (pins, lender) => {
  expect(toneLenderOf(own({ extends: "cyd", pins }))).toBe(lender);
});
