import { describe, expect, it } from "vitest";
import { thinned } from "../../support/depth.js";
import { play } from "../../support/handheld.js";
import { playFrom, poseOf, stateOf } from "../../support/tetris.js";
import { cellsOf, kicksOf, PIECES } from "./model.js";
import { pieceOnScreen, wellOf, wellOnScreen } from "./screen.js";

const BOARD = "esp32-ili9341";
const from = (position, board = BOARD) => playFrom(board, "modern", position);
const state = (handheld) => stateOf(handheld, "modern");
const atLevel = (level, mode = 0) => [mode, level - 1, 2, 1];

describe("kicks", () => {
  const turns = [..."ITSZJL"].flatMap((name) =>
    [0, 1, 2, 3].flatMap((state) => [1, 3].map((way) => [name, state, (state + way) % 4])),
  );

  it.each(thinned(turns, 3))(
    "%s from state %i to %i tries all five in order",
    async (name, before, after) => {
      const piece = { name, state: before, x: 3, y: 10 };
      const placings = kicksOf(name, before, after).map(([dx, dy]) => ({
        name,
        state: after,
        x: 3 + dx,
        y: 10 + dy,
      }));
      const everywhere = Array.from({ length: 140 }, (_, n) => [n % 10, 6 + Math.floor(n / 10)]);
      for (const target of [...placings, piece]) {
        // Only the piece's place and this kick's are open. Their union can happen to admit an earlier kick.
        const open = new Set([...cellsOf(piece), ...cellsOf(target)].map(String));
        const expected =
          placings.find((placing) => cellsOf(placing).every((cell) => open.has(String(cell)))) ?? piece;
        const well = wellOf(everywhere.filter((cell) => !open.has(String(cell)))).slice(6);
        const handheld = await from({ well, piece: name + before, row: 10 }, "pico-ssd1306");
        handheld.tap(after === (before + 1) % 4 ? "up" : "x");
        expect(state(handheld)).toMatchObject({
          pose: poseOf(name + expected.state),
          column: expected.x,
          row: expected.y,
        });
      }
    },
  );
});

describe("scoring", () => {
  const SPIN_DOUBLE = { well: ["####......", "###...####", "####.#####"], piece: "T1", row: 17 };
  const FOUR_ROWS = { well: ["#.........", ...Array(4).fill("#########.")], piece: "I1", column: 7, row: 16 };

  it.each([
    [
      "a T-spin single",
      { ...SPIN_DOUBLE, well: ["####......", "###...###.", "####.#####"] },
      "up ok",
      800,
      1,
    ],
    ["a T-spin double", SPIN_DOUBLE, "up ok", 1200, 2],
    [
      "a T-spin triple",
      {
        well: ["##........", "#.........", "#.########", "#..#######", "#.########"],
        piece: "T",
        column: 1,
        row: 15,
      },
      "up ok",
      1600,
      3,
    ],
    ["a mini T-spin single", { well: [".#########"], piece: "T", column: 0, row: 17 }, "up ok", 200, 1],
    [
      "a T-spin that clears nothing",
      { ...SPIN_DOUBLE, well: ["####......", "###...###.", "####.####."] },
      "up ok",
      400,
      0,
    ],
    ["the same rows without the turn", { ...SPIN_DOUBLE, piece: "T2" }, "ok", 300, 2],
    ["four rows", FOUR_ROWS, "ok", 800, 4],
    [
      "four rows, back to back and second of a combo",
      { ...FOUR_ROWS, own: [-1, 0, 0, 0, 0, 1, 1] },
      "ok",
      1250,
      4,
    ],
    ["four rows at level 3", { ...FOUR_ROWS, settings: atLevel(3) }, "ok", 2400, 4],
    [
      "a perfect clear of two rows",
      { well: Array(2).fill("####..####"), piece: "O", column: 4, row: 18 },
      "ok",
      1500,
      2,
    ],
    ["a perfect clear of four", { ...FOUR_ROWS, well: Array(4).fill("#########.") }, "ok", 2800, 4],
    ["two soft rows and sixteen hard", { piece: "O" }, "down down ok", 34, 0],
  ])("gives %s its points", async (_, position, buttons, score, lines) => {
    expect(state((await from(position)).tap(buttons))).toMatchObject({ score, lines });
  });

  it("names a T-spin on the screen, for a moment", async () => {
    const handheld = (await from(SPIN_DOUBLE)).tap("up ok");
    expect(handheld.shows("T-spin")).toBe(true);
    expect(handheld.do("wait 2000").shows("T-spin")).toBe(false);
  });

  it("reaches the next level when the lines step over a multiple of ten", async () => {
    const handheld = (await from({ ...FOUR_ROWS, lines: 8 })).do("press ok, wait 200, release ok");
    expect(pieceOnScreen(handheld.do("wait 592")).row).toBe(0);
    expect(pieceOnScreen(handheld.do("wait 2")).row).toBe(1);
  });

  it("ends a sprint at forty lines, and keeps the shorter time", async () => {
    const handheld = await from({ ...FOUR_ROWS, lines: 38, settings: atLevel(1, 1), playedMs: 2000 });
    expect(handheld.do("wait 60, tap ok, wait 1500").shows("Finished! 0:02.1")).toBe(true);
    expect(handheld.saved("modern.table1")).toMatchObject({ scores: [], times: [2100] });
  });
});

describe("pieces", () => {
  it("come in bags of seven", async () => {
    const handheld = await play("pico-ssd1306", { start: "modern" });
    const dealt = [];
    for (const place of Array(7).fill(["left left left left", "right right right right"]).flat()) {
      dealt.push(PIECES[state(handheld).pose / 4]);
      handheld.tap(`${place} ok`);
    }
    for (const bag of [dealt.slice(0, 7), dealt.slice(7)]) expect(bag.sort()).toEqual([...PIECES].sort());
  });

  it.each([
    ["Y", "esp32-ili9341", "tap y"],
    ["Menu+Right", "esp32-ili9341", "press menu, tap right, release menu, wait 40"],
    ["the pause menu", "pixljs", "tap menu, tap down, tap down, tap ok"],
    ["Pixl.js's upper two with right", "pixljs", "press menu, tap right, release menu, wait 40"],
  ])("are held once each, by %s", async (_, board, steps) => {
    const handheld = (await from({ piece: "T", next: [..."SZJLO"] }, board)).do(steps).do(steps);
    const { pose, own } = state(handheld);
    expect([pose, own[0]]).toEqual([poseOf("S"), poseOf("T")]);
  });

  it("turn anticlockwise by Menu+Left, which does not pause", async () => {
    const handheld = (await from({ piece: "T", row: 5 })).do("press menu, tap left, release menu, wait 40");
    expect(state(handheld)).toMatchObject({ pose: poseOf("T3"), column: 3 });
  });

  it("can be moved while full rows are still flashing", async () => {
    const handheld = await from({ piece: "O", column: 4, row: 18, well: Array(2).fill("####..####") });
    expect(pieceOnScreen(handheld.do("press ok, wait 15, press left"))).toEqual({ column: 3, row: 0 });
  });

  it("end the game by locking wholly above the well", async () => {
    const handheld = await from({ well: Array(20).fill("##........"), piece: "O", column: 0, row: -2 });
    expect(handheld.do("wait 2000").shows("Game Over!")).toBe(true);
  });
});

describe("time", () => {
  const hasLocked = (handheld) => wellOnScreen(handheld)[0].includes("#");

  it("locks a resting piece after 500 ms", async () => {
    const handheld = await from({ piece: "O", row: 18 });
    expect(hasLocked(handheld.do("wait 459"))).toBe(false);
    expect(hasLocked(handheld.do("wait 1"))).toBe(true);
  });

  it("restarts the lock delay fifteen times and no more", async () => {
    const handheld = await from({ piece: "O", row: 17 });
    handheld.tap("down");
    for (let move = 0; move < 15; move++) handheld.do(`wait 300, tap ${move % 2 ? "left" : "right"}`);
    expect(hasLocked(handheld.do("wait 300, tap left"))).toBe(false);
    expect(hasLocked(handheld.do("wait 40"))).toBe(true);
  });

  it.each([
    [1, 1000],
    [5, 355],
    [10, 64],
    [15, 7],
  ])("at level %i takes about %i ms a row", async (level, ms) => {
    const handheld = await from({ piece: "O", settings: atLevel(level) });
    const { row } = pieceOnScreen(handheld.do(`wait ${16.3 * ms - 40}`));
    expect(row).toBe(16);
  });

  it("repeats a held move after the delay and at the rate of its settings", async () => {
    for (const [settings, delay, period] of [
      [atLevel(1), 167, 33],
      [[0, 0, 5, 4], 300, 100],
    ]) {
      const handheld = (await from({ piece: "O", column: 0, settings })).do("press right");
      const columns = [delay - 1, 1, period - 1, 1].map((ms) => pieceOnScreen(handheld.advance(ms)).column);
      expect(columns).toEqual([1, 2, 2, 3]);
    }
  });
});
