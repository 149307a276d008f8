import { expect, it } from "vitest";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { encodeSaves, readSaves } from "../../toolchain/formats/saves/stored.ts";
import { play } from "../support/handheld.js";
import { BOXES, counter, writeGame } from "./games.js";

const BOARD = "esp32-ssd1306";
const index = counter(
  "let stars = arcade.loadProgress((saved) => arcade.whole(saved, 0, 9)) || 0;",
  "act = (button) => button === arcade.UP && arcade.saveProgress(++stars);",
);
const open = (options) =>
  play(BOARD, { games: writeGame("stars", { "index.ts": index }), start: "stars", ...options });

it("progress outlives an ending, a power cut and a backup, and spares the unfinished round", async () => {
  const first = await open();
  first.do("tap up, tap ok, wait 3000, reboot, tap left, tap menu, choose Resume, wait 700, tap up");
  const saves = decodeBackup(encodeBackup(readSaves(first.board.storage.files)), "backup");
  const second = await open({ files: encodeSaves(saves, CHIPS.ESP32) });
  expect(second.do("choose Resume, wait 700").shows("Count 1")).toBe(true);
  expect(second.tap("up").saved("stars.progress")).toBe(3);
});

it("progress that its check refuses is reported, and the game starts without it", async () => {
  const handheld = await open({ saves: { "stars.progress": "nine" } });
  expect(handheld.shows("A damaged save")).toBe(true);
  expect(handheld.tap("ok up").saved("stars.progress")).toBe(1);
});

it("with `fewest`, the lowest score heads the table, and the next level becomes the setting", async () => {
  const handheld = await play(BOARD, { games: BOXES, start: "boxes", set: ["level=1"] });
  for (const detour of ["right left ", "", "right left right left "])
    handheld.boot().tap(`${detour}right right right right`).advance(3000);
  expect(handheld.saved("boxes.table0").times).toEqual([4, 6, 8]);
  expect(handheld.saved("boxes.settings")).toEqual([1]);
  expect(handheld.choose("Records").shows("4 moves")).toBe(true);
});
