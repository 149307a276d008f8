import { describe, expect, it } from "vitest";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { digest } from "../../toolchain/compiler/cache.ts";
import { checkFit, programRoom } from "../../toolchain/compiler/image/room.ts";
import { interfaceOf, INTERFACE_VERSION } from "../../toolchain/compiler/interface.ts";
import { tokenise } from "../../toolchain/compiler/pack/tokenise.ts";
import { programFiles, totalSize } from "../../toolchain/formats/image.ts";
import { spellOut } from "../../toolchain/formats/tokens.ts";
import { build, Handheld } from "../support/handheld.js";

describe("the build", () => {
  it.each(["pico-ili9341", "pico-ssd1306"])(
    "for %s has all six games, and leaves 30 KB for others",
    async (board) => {
      const built = await build(board);
      expect(built.manifest.leftOut).toEqual([]);
      expect(programRoom(CHIPS.PICO_R1_3) - totalSize(programFiles(built))).toBeGreaterThan(30 * 1024);
    },
  );

  it("carries no other board's code", async () => {
    const has = async (board, word) =>
      programFiles(await build(board)).some(({ data }) => data.includes(word));
    for (const [word, board] of [
      ["Calibrate", "cyd"],
      ["Bangle", "banglejs2"],
      ["writeTo", "pico-ssd1306"],
      ["Pixl", "pixljs"],
    ]) {
      expect([await has(board, word), await has("esp32-ili9341", word)]).toEqual([true, false]);
    }
  });

  it.each([
    [
      "PIXLJS",
      30_000,
      /take \d+ bytes, and the Pixl.js has \d+ for them. The largest files are arcade.game.big/,
    ],
    [
      "PICO_R1_3",
      70_000,
      /arcade.game.big takes 70000 bytes, and a file on the Espruino Pico may have 65535/,
    ],
  ])("names what is too large for the %s", (chip, bytes, message) => {
    expect(() => checkFit([{ name: "arcade.game.big", data: Buffer.alloc(bytes) }], CHIPS[chip])).toThrow(
      message,
    );
  });

  it("makes firmware that shows an uncaught error, and starts again at a press", async () => {
    const handheld = new Handheld(await build("pixljs"));
    const { board } = handheld;
    const [header] = String(board.storage.files.get("arcade.game.classic")).split("\n");
    board.storage.files.set(
      "arcade.game.classic",
      Buffer.from(`${header}\nthrow new Error("Out of bricks")`),
    );
    const tap = (button) =>
      [true, false].forEach((pressed) => (board.setButton(button, pressed), board.advance(60)));
    tap("ok");
    expect(board.fault.message).toBe("Error: Out of bricks");
    expect(handheld.shows("Error: Out of bricks")).toBe(true);
    tap("left");
    expect(handheld.shows("Classic")).toBe(true);
  });
});

it("the interface changes only with its version", () => {
  expect({
    [INTERFACE_VERSION]: digest(JSON.stringify(interfaceOf({ hasSound: true }))).slice(0, 8),
  }).toEqual({ 2: "706ab171" });
});

it("tokens stand only for keywords and operators, and spell the same code", () => {
  const code = 'var a={in:1,default:"if else"};if(a.in- -1>=a.in++ +2)return typeof a in a;else return/ if /';
  expect(tokenise(code)).toBe(
    '\xaca={in:1,default:"if else"};\xa3(a.in- -1\x91a.in\x98 +2)\xab\xbfa\xb9a;\xa4\xab/ if /',
  );
  expect(spellOut(tokenise(code))).toBe(code);
});
