import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { totalSize } from "../../toolchain/formats/image.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { loadProfile } from "../../toolchain/compiler/load-profile.ts";
import { describeFault, flashedBoard } from "../../sim/flash.ts";
import { CHIPS } from "../../firmware/boards/profile.ts";
import { scratchFolder } from "../support/command.js";
import { BOARDS, build, play } from "../support/handheld.js";
import { showsText } from "../support/read-screen.js";

/** Builds a copy of the sources with a line added to one file. Gives the build, and that line's place. */
function buildWith(line, path = "src/games/tetris/index.ts", board = "pixljs") {
  const root = scratchFolder();
  for (const folder of ["src", "firmware"])
    cpSync(join(PACKAGE_ROOT, folder), join(root, folder), { recursive: true });
  const file = join(root, path);
  const place = `${path}:${readFileSync(file, "utf8").split("\n").length}`;
  appendFileSync(file, `${line}\n`);
  return { built: buildFirmware({ games: "tetris" }, loadProfile(board), root), place };
}

describe("the build", () => {
  it.each(BOARDS)("for %s leaves room in Storage for the saves to roll over", async (board) => {
    const { files, profile } = await build(board);
    const { storageBytes, saveLogBytes } = CHIPS[profile.chip];
    expect(totalSize(files)).toBeLessThanOrEqual(storageBytes - 0.6 * saveLogBytes);
  });

  it("carries no other board's code", async () => {
    const has = async (board, word) => (await build(board)).program.code.includes(word);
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

  it.each([
    ['export const wrong: number = "text";', "TS2322"],
    ["[2, 1].sort((a, b) => getTime() - a - b);", "Espruino's sort is not stable"],
  ])("stops at %s, naming the file and line", async (line, reason) => {
    const { built, place } = buildWith(line);
    await expect(built).rejects.toThrow(`${place}: ${reason}`);
  });

  it("stops at a bundle that is too large for the board", async () => {
    const { built } = buildWith(`E.CRC32("${"x".repeat(20_000)}");`);
    await expect(built).rejects.toThrow(/The build takes \d+ bytes, and the Pixl.js has 36864/);
  });

  it("names the line at which the shell always throws", async () => {
    const { built, place } = buildWith('throw new Error("Boom");', "src/shell/main.ts");
    const board = flashedBoard(await built, nodeRealm, 1);
    board.boot();
    expect(describeFault(board.fault, await built)).toBe(`${place}: Error: Boom`);
  });

  it("names the line of a fault in a function that was left in Storage", async () => {
    const { built, place } = buildWith(
      'function lay(n: number): void { if (n < 99) throw new Error("No mortar"); } lay(getTime()); lay(0);',
      "src/games/tetris/index.ts",
      "esp32-ssd1306",
    );
    const firmware = await built;
    const holder = firmware.files.find(({ data }) => data.includes('Error("No mortar")'));
    const board = flashedBoard(firmware, nodeRealm, 1);
    board.boot();
    [true, false].forEach((pressed) => (board.setButton("ok", pressed), board.advance(60)));
    expect(holder.name).toBe("arcade.data");
    expect(describeFault(board.fault, firmware)).toBe(`${place}: Error: No mortar`);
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
    const board = flashedBoard(
      await buildWith('if (getTime() < 99) throw new Error("Out of bricks");').built,
      nodeRealm,
      1,
    );
    const tap = (button) =>
      [true, false].forEach((pressed) => (board.setButton(button, pressed), board.advance(60)));
    board.boot();
    tap("ok");
    expect(board.fault.message).toBe("Error: Out of bricks");
    expect(showsText(board.picture(), "Error: Out of bricks")).toBe(true);
    tap("left");
    expect(showsText(board.picture(), "Classic")).toBe(true);
  });
});
