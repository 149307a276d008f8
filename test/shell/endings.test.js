import { expect, it } from "vitest";
import { Player } from "../games/link/player.js";
import { play } from "../support/handheld.js";
import { pixelAt } from "../support/read-screen.js";
import { playFrom } from "../support/tetris.js";

it("an ending with two lines of figures keeps its rows off the note's rule", async () => {
  const player = await Player.start("pico-ssd1306", { rows: ["AA"], seconds: 20 });
  const { handheld } = player.do("wait 25000");
  expect(handheld.shows("Hints -")).toBe(true);
  const rule = Array.from({ length: 128 }, (_, x) => pixelAt(handheld.picture(), x, 54));
  expect(new Set(rule).size).toBe(1);
  expect(handheld.rows()).toContain("Quit");
});

it("an untimed Link's ending says so", async () => {
  const handheld = await play("pico-ssd1306", { start: "link", set: ["timer=off", "difficulty=easy"] });
  for (let pair = 0; pair < 12; pair++) handheld.do("wait 1500, tap y, tap ok");
  expect(handheld.advance(3000).shows("Untimed")).toBe(true);
});

it("a screen too narrow for Modern's score gives it in thousands", async () => {
  expect((await playFrom("64x128", "modern", { piece: "O", score: 1_244_973 })).shows("1244k")).toBe(true);
});
