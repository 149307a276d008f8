import { describe, expect, it } from "vitest";
import { BOARDS, play } from "../../support/handheld.js";
import { findText } from "../../support/read-screen.js";
import { seeded } from "../../support/seeded.js";
import { followHints, hintFor } from "./follow-hints.js";
import { DIRECTIONS, fromNumbers, goal, slid } from "./model.js";
import { playFrom, slide, SLOTS, stateOf, togglePause } from "./player.js";

const BUTTON_BOARDS = ["esp32-ili9341", "pico-ili9341", "pico-ssd1306", "pixljs"];
const GAMES = Object.keys(SLOTS);
const MIXED = fromNumbers([8, 6, 7, 2, 0, 5, 3, 1, 4]);
const TWO_LEFT = fromNumbers([1, 2, 3, 4, 5, 6, 0, 7, 8]);
const UNDO = "press menu, wait 20, tap left, release menu, wait 100";
const HINT = "press menu, wait 20, tap right, release menu, wait 100";
const after = (buttons, tiles = MIXED) =>
  buttons.split(" ").reduce((now, button) => slid(now, 3, DIRECTIONS.indexOf(button)) ?? now, tiles);
const eachGameOn = (boards) => boards.flatMap((board) => GAMES.map((game) => [game, board]));

describe("the screen", () => {
  it.each(eachGameOn(BOARDS))(
    "of a new game of %s on %s shows moves, time and score",
    async (game, board) => {
      const handheld = (await play(board, { start: game })).do("wait 3000");
      // With the extras, the clock waits for the first move.
      const figures = handheld.build.program.hasExtras ? ["0:00", "5120"] : ["0:03", "5117"];
      for (const text of ["Moves", "Time", "Score", ...figures])
        expect(handheld.shows(text), text).toBe(true);
    },
  );

  it("shows a tile on its way", async () => {
    const handheld = await playFrom("pico-ssd1306", fromNumbers([2, 1, 3, 4, 5, 6, 0, 8, 7]), 3);
    const places = ["wait 1", "press left", "wait 45"].map(
      (step) => findText(handheld.do(step).picture(), "8").x,
    );
    expect(places.map((x) => places[0] - x)).toEqual([0, 14, 28]);
  });

  it("numbers a picture's tiles if asked to", async () => {
    const shown = [0, 1].map(async (numbered) => {
      const handheld = await play("pixljs", {
        start: "picture",
        saves: { [SLOTS.picture]: [3, 3, numbered] },
      });
      return ["34", "35"].filter((number) => handheld.shows(number));
    });
    expect(await Promise.all(shown)).toEqual([[], ["34", "35"]]);
  });

  it.each(GAMES)("shows the goal of %s for as long as OK is held", async (game) => {
    const [one, other] = await Promise.all(
      [MIXED, TWO_LEFT].map((tiles) => playFrom("pixljs", tiles, 3, { game })),
    );
    const before = one.screenHash();
    expect(one.do("press ok").screenHash()).toBe(other.do("press ok").screenHash());
    expect(one.do("wait 100, release ok").screenHash()).toBe(before);
  });
});

describe("presses", () => {
  const BURST = "left up right right down down left left up";
  const burst = BURST.replace(/\w+/g, "press $&, wait 2, release $&, wait 13,");

  it("made during a slide are all played, in order", async () => {
    const [quick, slow] = await Promise.all([1, 2].map(() => playFrom("pico-ssd1306", MIXED, 3)));
    expect(quick.do(`${burst} wait 700`).screenHash()).toBe(slow.tap(BURST).screenHash());
    expect(stateOf(quick)).toMatchObject({ tiles: after(BURST), moves: 9 });
  });

  it("that are still waiting for their slide survive a pause", async () => {
    const handheld = await playFrom("pico-ssd1306", MIXED, 3);
    expect(stateOf(handheld.do(burst)).tiles).toEqual(after(BURST));
  });

  it.each(BUTTON_BOARDS)("can be undone on %s", async (board) => {
    const handheld = (await playFrom(board, MIXED, 3)).tap("left up").do(UNDO);
    expect(stateOf(handheld)).toMatchObject({ tiles: after("left"), moves: 1 });
    expect(stateOf(handheld.do(UNDO).do(UNDO))).toMatchObject({ tiles: MIXED, moves: 0 });
  });
});

describe("a hint", () => {
  /** The way that the arrow on the screen points, or -1. */
  const arrowShown = (handheld) => [..."|}~\x7f"].findIndex((arrow) => handheld.shows(arrow));

  it("points the way home for as long as it is followed, and sets no record", async () => {
    const handheld = (await playFrom("pico-ssd1306", MIXED, 3)).tap("y");
    for (const direction of followHints(MIXED, 3)) {
      expect(arrowShown(handheld)).toBe(direction);
      slide(handheld, [direction]);
    }
    expect(handheld.do("wait 1100").shows("Solved!")).toBe(true);
    expect(handheld.saved(SLOTS.numbers + 1)).toBeUndefined();
  });

  it("outlasts a peek, a pause and quick moves that follow it", async () => {
    const handheld = (await playFrom("pico-ssd1306", MIXED, 3)).tap("y ok menu menu");
    const way = followHints(MIXED, 3);
    expect(arrowShown(handheld)).toBe(way[0]);
    const quick = way.slice(0, 3).map((direction) => DIRECTIONS[direction]);
    handheld.do(quick.map((button) => `press ${button}, wait 2, release ${button}, wait 13`).join());
    expect(arrowShown(handheld.do("wait 100"))).toBe(way[3]);
  });

  it("goes when the player wanders off, and is still held against the game after a power cut", async () => {
    const astray = hintFor(MIXED, 3) ^ 1;
    const handheld = slide((await playFrom("pico-ssd1306", MIXED, 3)).do(HINT), [astray]);
    expect(arrowShown(handheld)).toBe(-1);
    expect(stateOf(togglePause(handheld.do("wait 10100").boot())).hinted).toBe(1);
  });
});

describe("solving", () => {
  it.each(eachGameOn(BUTTON_BOARDS))("%s on %s sets a record", async (game, board) => {
    const handheld = await playFrom(board, TWO_LEFT, 3, { game });
    handheld.tap("left").do("wait 4000").tap("left right down").do("wait 100");
    expect(handheld.do("wait 1000").shows("New best!")).toBe(true);
    expect(handheld.saved(SLOTS[game] + 1)).toEqual([[1620 - 10 - 4, 2, 4]]);
  });

  it("fills in the last tile, and flashes the frame", async () => {
    const handheld = (await playFrom("pico-ssd1306", TWO_LEFT, 3)).tap("left");
    expect([handheld.shows("9"), handheld.tap("left").shows("9")]).toEqual([false, true]);
    expect(handheld.screenHash()).not.toBe(handheld.do("wait 200").screenHash());
  });

  it("counts also for an old save that was made as the last tile slid", async () => {
    const handheld = await playFrom("pico-ssd1306", goal(9), 3);
    expect(handheld.do("wait 1100").shows("New best!")).toBe(true);
  });

  it("keeps a best for each size", async () => {
    const tiles = slid(goal(12), 4, 1);
    const handheld = await playFrom("pico-ssd1306", tiles, 4, { saves: { 14: [[9999, 1, 1]] } });
    expect(handheld.tap("left").saved(14)).toEqual([
      [9999, 1, 1],
      [2875, 1, 0],
    ]);
  });
});

describe("an unfinished game", () => {
  it("of each kind survives a power cut, without the time spent paused", async () => {
    const picture = [7000, [3, TWO_LEFT, 5, "", 0]];
    const handheld = await playFrom("pixljs", MIXED, 3, { saves: { 18: picture } });
    togglePause(togglePause(handheld.tap("left")).do("wait 60000"))
      .tap("up")
      .do("wait 10100")
      .boot();
    const state = stateOf(togglePause(handheld));
    expect(state).toMatchObject({ tiles: after("left up"), moves: 2 });
    expect(state.ms).toBeLessThan(11_000);
    expect(handheld.saved(18)).toEqual(picture);
  });
});

describe("the colours on offer", () => {
  it("never hide the numbers or the tiles", async () => {
    const handheld = await play("esp32-ili9341", { start: "numbers" });
    const random = seeded(8);
    const seen = new Set();
    for (let round = 0; round < 25; round++) {
      handheld.tap("menu down ok down down");
      for (let row = 0; row < 3; row++) handheld.tap("down" + " right".repeat(random(4)));
      const [background, tile, text] = handheld.tap("down down down ok").saved(13).slice(2);
      seen.add(tile);
      expect([background, text]).not.toContain(tile);
      // White on yellow, and black on blue.
      expect(["3,1", "6,0"]).not.toContain(`${tile},${text}`);
    }
    expect(seen.size).toBeGreaterThan(5);
  });
});
