import { expect, it } from "vitest";
import { play } from "../support/handheld.js";
import { writeGame } from "./games.js";
import { listener } from "./kit-games.js";

/** Gives a function that carries out steps, and returns what the game was told in them. */
async function listen(board, more) {
  const handheld = await play(board, { games: writeGame("ears", listener(more)), start: "ears" });
  const lines = [];
  handheld.board.onPrint = (line) => lines.push(line.trim());
  return (steps) => (handheld.do(steps), lines.splice(0));
}

it("a button is down from its press until its release", async () => {
  const told = await listen("esp32-ssd1306");
  expect(told("press left, wait 50, tap up, release left, wait 50")).toEqual(["+0 0", "+2 02", "-2 0", "-0"]);
});

it.each([
  ["let go during the pause", "release right, wait 500, tap ok, wait 3000"],
  ["held through the pause", "wait 500, tap ok, wait 3000, release right, wait 100"],
])("a button that is %s is released once", async (_, rest) => {
  const told = await listen("esp32-ssd1306");
  expect(told(`press right, wait 100, tap menu, ${rest}`)).toEqual(["+1 1", "-1"]);
});

it("an ending releases the buttons", async () => {
  const told = await listen("esp32-ssd1306");
  expect(told("press left, wait 50, press down, wait 50")).toEqual(["+0 0", "+3 03", "-0 3", "-3"]);
});

it("an action from the pause menu is released too", async () => {
  const told = await listen("esp32-ssd1306");
  expect(told("tap menu, choose Jump")).toEqual(["+6", "-6"]);
});

it.each(["cyd", "banglejs2"])(
  "on %s, a game with no touch gets swipes and taps as buttons",
  async (board) => {
    const told = await listen(board);
    expect(told("drag 60 100 120 104, drag 100 140 96 60")).toEqual(["+1 1", "-1", "+2 2", "-2"]);
    expect(told("touch 100 100")).toEqual(["+4 4"]);
    expect(told("touch 60 60, wait 200")).toEqual(["-4", "+4 4", "-4"]);
    expect(told("finger 100 100, wait 50, finger 70 100, wait 900")).toEqual(["+0 0"]);
    expect(told("finger 70 60, wait 50, lift, wait 50")).toEqual(["-0", "+2 2", "-2"]);
  },
);

it("a pause ends a gesture", async () => {
  const told = await listen("banglejs2", 'touch: (phase) => tell("touch" + phase),');
  expect(told("finger 50 50, wait 50, tap menu, lift, wait 50, tap menu, wait 900")).toEqual([
    "touch0",
    "touch2",
  ]);
});
