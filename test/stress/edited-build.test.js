// Each of these minifies an edited copy of the firmware. test/compiler asks the same of small programs.
import { describe, expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { describeFault } from "../../sim/fault.ts";
import { flashedBoard } from "../../sim/flash.ts";
import { buildWith } from "../compiler/edited.js";
import { showsText } from "../support/read-screen.js";

describe("the build", () => {
  it("stops at a wrong type, naming the file and line", async () => {
    const { built, place } = buildWith('export const wrong: number = "text";');
    await expect(built).rejects.toThrow(`${place}: TS2322`);
  });

  it("checks a module again when a type that it imports indirectly has changed", async () => {
    const { built } = buildWith("export interface Controls { isNew: true }", "src/platform/buttons.ts");
    await expect(built).rejects.toThrow(/src\/games\/classic\/index.ts:\d+: TS2741/);
  });

  it("stops at a bundle that is too large for the board", async () => {
    const { built } = buildWith(`E.CRC32("${"x".repeat(20_000)}");`);
    await expect(built).rejects.toThrow(/take \d+ bytes, and the Pixl.js has/);
  });

  it("names the line at which the shell always throws", async () => {
    const { built, place } = buildWith('throw new Error("Boom");', "src/shell/main.ts");
    const board = flashedBoard(await built, nodeRealm, 1);
    board.boot();
    expect(describeFault(board.fault, await built)).toBe(`${place}: Error: Boom`);
  });

  it("names the line of a fault in a game's function", async () => {
    const { built, place } = buildWith(
      'function lay(n: number): void { if (n < 99) throw new Error("No mortar"); } lay(getTime()); lay(0);',
      "src/games/classic/index.ts",
      "esp32-ssd1306",
    );
    const firmware = await built;
    const board = flashedBoard(firmware, nodeRealm, 1);
    board.boot();
    [true, false].forEach((pressed) => (board.setButton("ok", pressed), board.advance(60)));
    expect(describeFault(board.fault, firmware)).toBe(`${place}: Error: No mortar`);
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
