import { expect, it } from "vitest";
import { counter, writeGame } from "../own/games.js";
import { play } from "../support/handheld.js";
import { nearlyOver, playFrom } from "../support/tetris.js";

const LARGE_BOARDS = ["esp32-ili9341", "esp32s3-st7789"];

it.each(LARGE_BOARDS)("on %s, an ending with no record tells the best and both ways on", async (board) => {
  const handheld = (await playFrom(board, "classic", nearlyOver(0))).advance(3000);
  expect(["No best yet", "OK: again", "Menu: more"].filter((text) => !handheld.shows(text))).toEqual([]);
});

it.each(LARGE_BOARDS)("on %s, a note that is too long loses its ends, and spares Start", async (board) => {
  const note = "wide ".repeat(20) + "middle" + " wide".repeat(20);
  const source = counter().replace('controls: "",', `controls: "", title: "Notes", note: "${note}",`);
  const handheld = await play(board, { games: writeGame("notes", { "index.ts": source }), start: "notes" });
  expect(["middle", "Start"].filter((text) => !handheld.shows(text))).toEqual([]);
});
