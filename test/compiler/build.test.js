import { describe, expect, it } from "vitest";
import { totalSize } from "../../toolchain/formats/image.ts";
import { completeBuild } from "../../toolchain/compiler/index.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { minifiedBuild } from "../support/builds.js";
import { BOARDS, build, Handheld, play } from "../support/handheld.js";
import { buildWith } from "./edited.js";

describe("the build", () => {
  it.each(BOARDS)("for %s leaves room in Storage for the saves to roll over", async (board) => {
    const { files, profile } = await minifiedBuild(board);
    const { storageBytes, saveLogBytes } = CHIPS[profile.chip];
    expect(totalSize(files)).toBeLessThanOrEqual(storageBytes - 0.6 * saveLogBytes);
  });

  it("carries no other board's code", async () => {
    const has = async (board, word) => (await minifiedBuild(board)).program.code.includes(word);
    for (const [word, board] of [
      ["Calibrate", "cyd"],
      ["Bangle", "banglejs2"],
      ["writeTo", "pico-ssd1306"],
      ["Pixl", "pixljs"],
    ]) {
      expect([await has(board, word), await has("esp32-ili9341", word)]).toEqual([true, false]);
    }
    expect(await has("esp32-ili9341", "Tap ")).toBe(false);
  });

  it("stops at a wrong type, naming the file and line", async () => {
    const { built, place } = buildWith('export const wrong: number = "text";');
    await expect(built).rejects.toThrow(`${place}: TS2322`);
  });

  it("stops at a program that is too large for the board", async () => {
    const { program, profile } = await build("pixljs");
    const files = { "arcade.tetris": "x".repeat(36_000) };
    await expect(completeBuild({ ...program, files }, {}, profile)).rejects.toThrow(
      /The build takes \d+ bytes, and the Pixl.js has 36864/,
    );
  });

  it.each([
    ["tetris", "modern", "Hold"],
    ["slide", "numbers", "Moves"],
    ["link", "link", "5:00"],
  ])("of %s alone plays and saves on Pixl.js", async (games, start, text) => {
    const handheld = await play("pixljs", { games, start });
    expect(handheld.shows(text)).toBe(true);
    expect(handheld.do("tap menu, reboot").shows("Resume")).toBe(true);
  });

  it("makes firmware that shows an uncaught error, and starts again at a press", async () => {
    const handheld = new Handheld(await build("pixljs"));
    const { board } = handheld;
    board.storage.files.set("arcade.tetris", Buffer.from('throw new Error("Out of bricks")'));
    const tap = (button) =>
      [true, false].forEach((pressed) => (board.setButton(button, pressed), board.advance(60)));
    tap("ok");
    expect(board.fault.message).toBe("Error: Out of bricks");
    expect(handheld.shows("Error: Out of bricks")).toBe(true);
    tap("left");
    expect(handheld.shows("Classic")).toBe(true);
  });
});
