import { describe, expect, it } from "vitest";
import { play } from "../../support/handheld.js";
import { findText, pixelAt } from "../../support/read-screen.js";
import { playFrom, stateOf } from "../../support/tetris.js";
import { pieceOnScreen, wellOnScreen } from "./screen.js";

const BOARD = "esp32-ili9341";
const [O, UPRIGHT_I, T_UP] = [0, 2, 3];
const [BLACK, WHITE, GREY, GREEN, BLUE] = [0, 0xffffff, 0x808080, 0x008000, 0x0000ff];

/** The window's body from the original's measurements: later parts lie over earlier ones. */
function expectedBody(cells, nextCells) {
  const parts = [
    [0, 26, 320, 188, GREY, GREY],
    [79, 29, 92, 182, BLACK, WHITE],
    [222, 120, 38, 38, BLACK, WHITE],
    [205, 180, 74, 20, WHITE, BLUE],
    ...cells.map(([c, r]) => [80 + 9 * c, 30 + 9 * r, 9, 9, GREEN, BLUE]),
    ...nextCells.map(([c, r]) => [223 + 9 * c, 121 + 9 * r, 9, 9, GREEN, BLUE]),
  ];
  return (x, y) => {
    const [left, top, width, height, fill, outline] = parts.findLast(
      ([l, t, w, h]) => x >= l && x < l + w && y >= t && y < t + h,
    );
    return x === left || y === top || x === left + width - 1 || y === top + height - 1 ? outline : fill;
  };
}

describe("Classic's screen", () => {
  it("is the original's, to the pixel", async () => {
    const position = { well: ["#........#"], piece: O, row: 4, next: [T_UP], score: 1300 };
    const picture = (await playFrom(BOARD, "classic", position)).picture();
    const cells = [
      [0, 19],
      [9, 19],
      [4, 5],
      [5, 5],
      [4, 6],
      [5, 6],
    ];
    const expected = expectedBody(cells, [
      [2, 1],
      [1, 2],
      [2, 2],
      [3, 2],
    ]);
    const wrong = [];
    for (let y = 26; y < 214; y++) {
      for (let x = 0; x < 320; x++) {
        const isScore = pixelAt(picture, x, y) === 0x007800 && x >= 229 && x < 253 && y >= 184 && y < 192;
        if (!isScore && pixelAt(picture, x, y) !== expected(x, y)) wrong.push([x, y]);
      }
    }
    expect(wrong).toEqual([]);
    expect(findText(picture, "1300")).toEqual({ x: 241 - 12, y: 184, scale: 1, ink: 0x007800 });
  });

  it("ends with a hollow frame and a red Game Over!, and plays again on OK", async () => {
    const handheld = await playFrom(BOARD, "classic", {
      well: Array(19).fill("....##...."),
      piece: O,
      row: -2,
    });
    handheld.do("wait 3000");
    expect(wellOnScreen(handheld).with(9, "#........#")).toEqual([
      "##########",
      ...Array(18).fill("#........#"),
      "##########",
    ]);
    expect(findText(handheld.picture(), "Game Over!")).toEqual({ x: 96, y: 110, scale: 1, ink: 0xff0000 });
    expect(stateOf(handheld.tap("ok"), "classic")).toMatchObject({ well: [], column: 3, row: -2, score: 0 });
  });
});

describe("Classic", () => {
  it("deals all fifteen shapes about equally, the first from row -2", async () => {
    const counts = Array(15).fill(0);
    const handheld = await play("pico-ssd1306", { start: "classic" });
    for (let game = 0; game < 300; game++) {
      const { pose, queue, row, column } = stateOf(handheld, "classic");
      expect([column, row]).toEqual([3, -2]);
      for (const dealt of [pose, queue[0]]) counts[dealt - 28]++;
      handheld.do("tap menu, choose New game, choose Yes");
    }
    expect(Math.min(...counts)).toBeGreaterThan(20);
    expect(Math.max(...counts)).toBeLessThan(62);
  });

  it("is over when the top row holds a cell, even if that row is full", async () => {
    const well = [...Array(4).fill("#########."), ...Array(16).fill(".#########")];
    const handheld = await playFrom(BOARD, "classic", { well, piece: UPRIGHT_I, column: 7 });
    expect(handheld.do("wait 1000").shows("Game Over!")).toBe(true);
  });

  it("gives the piece after a fast fall a full tick, with the button still held", async () => {
    const handheld = await playFrom(BOARD, "classic", { piece: O, row: 16, next: [UPRIGHT_I] });
    handheld.do("press down, wait 60, wait 999");
    expect(wellOnScreen(handheld).slice(0, 2)).toEqual([".....#....", ".........."]);
    expect(wellOnScreen(handheld.do("wait 1"))[1]).toBe(".....#....");
  });

  it("refuses a turn against the wall above the well", async () => {
    const handheld = await playFrom(BOARD, "classic", { piece: UPRIGHT_I, column: -2, row: -3 });
    expect(pieceOnScreen(handheld.tap("up left"))).toEqual({ column: 0, row: 0 });
  });
});
