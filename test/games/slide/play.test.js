import { describe, expect, it } from "vitest";
import { play, TESTED_BOARDS } from "../../support/handheld.js";
import { findText, pixelAt } from "../../support/read-screen.js";
import { unfinishedGame } from "../../support/saves.js";
import { seeded } from "../../support/seeded.js";
import { followHints, hintFor } from "./follow-hints.js";
import { DIRECTIONS, fromNumbers, goal, slid } from "./model.js";
import { playFrom, PUZZLES, slide, stateOf, togglePause } from "./player.js";

const BUTTON_BOARDS = ["esp32-ili9341", "pico-ili9341", "pico-ssd1306", "pixljs"];
const MIXED = fromNumbers([8, 6, 7, 2, 0, 5, 3, 1, 4]);
const TWO_LEFT = fromNumbers([1, 2, 3, 4, 5, 6, 0, 7, 8]);
/** The gap is at the left of the bottom row. */
const THREE_AWAY = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 15, 12, 13, 14];
const UNDO = "press menu, wait 20, tap left, release menu, wait 100";
const REDO = "press menu, wait 60, tap up, release menu, wait 60";
const HINT = "press menu, wait 20, tap right, release menu, wait 100";
const after = (buttons, tiles = MIXED) =>
  buttons.split(" ").reduce((now, button) => slid(now, 3, DIRECTIONS.indexOf(button)) ?? now, tiles);
const eachGameOn = (boards) => boards.flatMap((board) => PUZZLES.map((game) => [game, board]));

describe("the screen", () => {
  it.each(eachGameOn(TESTED_BOARDS))(
    "of a new game of %s on %s shows moves, time and score",
    async (game, board) => {
      const handheld = (await play(board, { start: game })).do("wait 3000");
      // The clock waits for the first move.
      for (const text of ["Moves", "Time", "Score", "0:00", "5120"])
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
        saves: { "picture.settings": [3, 3, numbered] },
      });
      return ["34", "35"].filter((number) => handheld.shows(number));
    });
    expect(await Promise.all(shown)).toEqual([[], ["34", "35"]]);
  });

  it.each([
    ["pixljs", true],
    ["pico-ili9341", false],
  ])("of a first game of Picture on %s has numbers: %s", async (board, isNumbered) => {
    expect((await play(board, { start: "picture" })).shows("13")).toBe(isNumbered);
  });

  it.each(PUZZLES)(
    "of %s leaves no text beside a menu's window, and is whole again after it",
    async (game) => {
      const handheld = await playFrom("pico-ili9341", THREE_AWAY, 4, { game });
      const before = handheld.screenHash();
      const picture = togglePause(handheld).picture();
      const beside = new Set();
      for (let y = 26; y < 214; y++)
        for (const x of [10, 15, 20, 297, 300]) beside.add(pixelAt(picture, x, y));
      expect(beside.size).toBe(1);
      expect(togglePause(handheld).screenHash()).toBe(before);
    },
  );

  it.each(["pico-ili9341", "pixljs"])(
    "on %s switches a picture's numbers in mid-game, keeps the hint's arrow, and remembers the choice",
    async (board) => {
      const handheld = await playFrom(board, THREE_AWAY, 4, { game: "picture", colours: [0] });
      const withArrow = handheld.do(HINT).screenHash();
      const toggle = () => togglePause(handheld).choose("Numbers").choose("Resume");
      expect(toggle().shows("13")).toBe(true);
      expect(toggle().screenHash()).toBe(withArrow);
      expect(togglePause(togglePause(toggle()).boot()).shows("13")).toBe(true);
      expect(handheld.saved("picture.settings")).toEqual([1, 1, 1]);
    },
  );

  it.each(PUZZLES)("shows the goal of %s for as long as OK is held", async (game) => {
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

describe("undo and redo", () => {
  it.each(["pico-ssd1306", "pico-ili9341", "pixljs"])(
    "go through a list of positions on %s",
    async (board) => {
      const random = seeded(3);
      const handheld = await playFrom(board, [4, 0, 2, 3, 8, 15, 1, 6, 12, 5, 10, 7, 13, 9, 11, 14], 4);
      let [positions, at] = [[stateOf(handheld).tiles], 0];
      for (let step = 0; step < 60; step++) {
        const action = random(4);
        const canRedo = at + 1 < positions.length;
        if (action === 0) {
          handheld.do(UNDO);
          at = Math.max(0, at - 1);
        } else if (action === 1) {
          // On Pixl.js, Up is half of Menu.
          if (board !== "pixljs") handheld.do(REDO);
          else if (canRedo) handheld.tap("menu").choose("Redo");
          if (canRedo) at++;
        } else {
          const { tiles } = stateOf(handheld.tap(DIRECTIONS[random(4)]));
          if (String(tiles) === String(positions[at])) continue;
          if (String(tiles) !== String(positions[++at])) positions = [...positions.slice(0, at), tiles];
        }
        expect(stateOf(handheld)).toMatchObject({ tiles: positions[at], moves: at });
      }
    },
  );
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
    expect(handheld.saved("numbers.table0")).toBeUndefined();
    expect(handheld.do("wait 5000, tap ok, wait 100").shows("Hint: no score")).toBe(true);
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
    expect(handheld.saved(`${game}.table0`)).toMatchObject({ scores: [1620 - 10 - 4], best: [2, 4] });
  });

  it("fills in the last tile, and flashes the frame", async () => {
    const handheld = (await playFrom("pico-ssd1306", TWO_LEFT, 3)).tap("left");
    expect([handheld.shows("9"), handheld.tap("left").shows("9")]).toEqual([false, true]);
    expect(handheld.screenHash()).not.toBe(handheld.do("wait 200").screenHash());
  });

  it.each(["pixljs", "pico-ili9341"])("shows the whole picture on %s, without its numbers", async (board) => {
    const [bare, numbered] = await Promise.all(
      [0, 1].map((numbers) => playFrom(board, TWO_LEFT, 3, { game: "picture", colours: [numbers] })),
    );
    expect(numbered.screenHash()).not.toBe(bare.screenHash());
    for (const handheld of [bare, numbered]) handheld.tap("left left").do("wait 9000");
    expect(numbered.screenHash()).toBe(bare.screenHash());
    expect(numbered.shows("Solved!")).toBe(true);
  });

  it("counts also for an old save that was made as the last tile slid", async () => {
    const handheld = await playFrom("pico-ssd1306", goal(9), 3);
    expect(handheld.do("wait 1100").saved("numbers.table0").scores).toEqual([1620]);
  });

  it.each(["esp32-ili9341", "pixljs"])(
    "on %s is timed from the first move, and keeps the fewest moves and the best time apart",
    async (board) => {
      const saves = { "numbers.table5": { scores: [5000], initials: "---", best: [20, 1], least: [20, 1] } };
      const handheld = (await playFrom(board, THREE_AWAY, 4, { saves })).tap("ok").advance(30_000);
      expect(stateOf(handheld).ms).toBe(0);
      handheld.tap("left").advance(4000).tap("left left").advance(5000);
      expect(handheld.saved("numbers.table5")).toMatchObject({
        scores: [5101, 5000],
        initials: "AAA---",
        least: [3, 1],
      });
      expect(handheld.tap("menu").choose("Records").shows("Fewest 3, fastest 0:01")).toBe(true);
    },
  );

  it("keeps a best for each size", async () => {
    const tiles = slid(goal(12), 4, 1);
    const saves = { "numbers.table0": { scores: [9999], best: [1, 1], least: [1, 1] } };
    const handheld = (await playFrom("pico-ssd1306", tiles, 4, { saves })).tap("left");
    expect(handheld.saved("numbers.table0")).toMatchObject(saves["numbers.table0"]);
    expect(handheld.saved("numbers.table1")).toMatchObject({ scores: [2875], best: [1, 0] });
  });
});

describe("an unfinished game", () => {
  it("of each kind survives a power cut, without the time spent paused", async () => {
    const picture = unfinishedGame([3, TWO_LEFT, 5, "", 0], [0, 0], 7000);
    const handheld = await playFrom("pixljs", MIXED, 3, { saves: { "picture.unfinished": picture } });
    togglePause(togglePause(handheld.tap("left")).do("wait 60000"))
      .tap("up")
      .do("wait 10100")
      .boot();
    const state = stateOf(togglePause(handheld));
    expect(state).toMatchObject({ tiles: after("left up"), moves: 2 });
    expect(state.ms).toBeLessThan(11_000);
    expect(handheld.saved("picture.unfinished")).toEqual(picture);
  });
});

describe("the colours on offer", () => {
  it("never hide the numbers or the tiles", async () => {
    const handheld = await play("esp32-ili9341", { start: "numbers" });
    const random = seeded(8);
    const seen = new Set();
    handheld.tap("menu").choose("New game");
    for (let round = 0; round < 25; round++) {
      for (const row of ["Background", "Tiles", "Text"])
        for (let step = 1 + random(3); step--;) handheld.choose(row);
      const [background, tile, text] = handheld.saved("numbers.settings").slice(2);
      seen.add(tile);
      expect([background, text]).not.toContain(tile);
      // White on yellow, and black on blue.
      expect(["3,1", "6,0"]).not.toContain(`${tile},${text}`);
    }
    expect(seen.size).toBeGreaterThan(5);
  });
});
