import { expect, test } from "vitest";
import { DPad } from "../../web/d-pad.ts";

/** What the board is given when the thumb spends 40 ms on each of these. */
function given(...places) {
  const pad = new DPad();
  return places.map((place, index) => {
    const pressed = Object.fromEntries(
      ["left", "right", "up", "down"].map((way) => [way, place.includes(way)]),
    );
    return pad.read(pressed, index * 40) ?? "-";
  });
}

test("rolling from left to right over the bottom never presses Down", () => {
  expect(given("left", "left down", "down", "down", "down right", "right").join(" ")).toBe(
    "left left - - right right",
  );
});

test("Down acts at once from rest, and after a roll when the thumb stays there", () => {
  expect(given("left", "", "down").at(-1)).toBe("down");
  expect(given("left", "down", "down", "down", "down").at(-1)).toBe("down");
});

test("opposite directions, which are chords on Pixl.js, give nothing", () => {
  expect(given("left right", "", "up down")).toEqual(["-", "-", "-"]);
});
