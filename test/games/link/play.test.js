import { describe, expect, it } from "vitest";
import { pixelAt } from "../../support/read-screen.js";
import { seeded } from "../../support/seeded.js";
import { canJoin, cellOf, FIRST_CELL, openPairs, tilesOf } from "./model.js";
import { Player, SCREENS } from "./player.js";

const LARGE = "esp32-ili9341";
const MONO = "pico-ssd1306";
const [A1, B1, C1, D1] = [1, 2, 3, 4].map((column) => cellOf(column, 1));

describe.each(Object.keys(SCREENS))("on %s", (name) => {
  it.each([0, 1, 2])("difficulty %i fills its board with its number of kinds", async (level) => {
    const player = await Player.start(name, { level });
    const { board } = player.do("wait 100").look();
    expect(tilesOf(board).length).toBe(player.columns * player.rows);
    expect(tilesOf(board).at(-1)).toBe(cellOf(player.columns, player.rows));
    expect(new Set(board).size - 1).toBe(player.screen.kinds[level]);
  });

  it("a game played to the last pair is won, and each move leaves what a full repaint draws", async () => {
    const player = await Player.start(name, { level: 0 });
    const random = seeded(1);
    player.clear(
      (open) => open[random(open.length)],
      (_, board) => {
        if (!openPairs(board).length || random(3)) return;
        const drawn = player.boardHash();
        expect(player.pause().resume().boardHash()).toBe(drawn);
      },
    );
    expect(player.do("wait 1500").handheld.shows("Cleared!")).toBe(true);
    expect(player.handheld.saved("link.table0").scores[0]).toBeGreaterThan(0);
    expect(player.handheld.saved("link.unfinished")).toBeUndefined();
  });

  it("Easy's tiles reach across the table, one way or the other", async () => {
    const player = await Player.start(name, { level: 0 });
    const picture = player.do("wait 400").handheld.picture();
    const [left, top, width, height] = player.screen.table;
    const [xs, ys] = [new Set(), new Set()];
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++)
        if (pixelAt(picture, x, y) !== pixelAt(picture, left, top)) [xs.add(x), ys.add(y)];
    const span = (places) => Math.max(...places) - Math.min(...places) + 1;
    expect(Math.max(span(xs) / width, span(ys) / height)).toBeGreaterThan(0.9);
  });

  it("the selected tile flashes over a third of its area or more", async () => {
    const player = await Player.start(name, { rows: ["AABB"] });
    player.do("wait 400").pick(A1, player.look().board);
    const [one, other] = [player.pixelsOf(A1), player.do("wait 200").pixelsOf(A1)];
    expect(one.filter((pixel, at) => pixel !== other[at]).length).toBeGreaterThan(one.length / 3);
  });

  it("a hint costs ten seconds once, and marks a pair that joins", async () => {
    const player = await Player.start(name);
    const before = player.do("wait 200").look();
    const { board, cursor, selected, deadline } = player.hint().hint().look();
    expect(deadline).toBe(before.deadline - 10000);
    expect(board[cursor]).toBe(board[selected]);
    expect(canJoin(board, cursor, selected)).toBe(true);
  });

  it("a dead end is reshuffled, with a word on screen", async () => {
    const player = await Player.start(name, { rows: ["AB", "BA"] });
    expect(player.do("wait 400").handheld.shows("Shuffling")).toBe(true);
    expect(player.do("wait 500").handheld.shows("Shuffling")).toBe(false);
    expect(openPairs(player.look().board).length).toBe(2);
  });

  it("a path round the far corners stays on the screen, and leaves no trace", async () => {
    const { columns, rows } = await Player.start(name);
    const edge = "A" + "B".repeat(columns - 2) + "A";
    const middle = "C" + "D".repeat(columns - 2) + "C";
    const player = await Player.start(name, { rows: [edge, ...Array(rows - 2).fill(middle), edge] });
    const { board } = player.look();
    player.link([cellOf(columns, 1), cellOf(columns, rows)], board).link([A1, cellOf(1, rows)], board);
    player.link([cellOf(2, rows), cellOf(columns - 1, rows)], board).link([B1, D1], board);
    const drawn = player.do("wait 250").boardHash();
    expect(player.look().board).toEqual(board);
    expect(player.boardHash()).toBe(drawn);
  });

  it("every face has its own shape", async () => {
    const letters = "ABCDEFGHIJKLMNOPQRSTUVWX".slice(0, SCREENS[name].faces);
    const side = SCREENS[name].cell - 1;
    const shapes = [];
    for (const some of letters.match(/.{1,6}/g)) {
      // The cursor rests on the first row, and the faces are read from the second.
      const player = await Player.start(name, { rows: [some, some] });
      const picture = player.handheld.picture();
      for (let column = 1; column <= some.length; column++) {
        const [left, top] = player.cornerOf(cellOf(column, 2));
        const pixels = Array.from({ length: side * side }, (_, at) =>
          pixelAt(picture, left + (at % side), top + Math.floor(at / side)),
        );
        // No face reaches the second pixel of a tile's top row.
        shapes.push(pixels.map((pixel) => +(pixel === pixels[1])).join(""));
      }
    }
    expect(new Set(shapes).size).toBe(letters.length);
  });
});

describe("selecting", () => {
  it("a tile again deselects it", async () => {
    const player = await Player.start(MONO, { rows: ["AABB"] });
    expect(player.do("tap ok").look().selected).toBe(A1);
    expect(player.do("tap ok").look().selected).toBe(0);
  });

  it.each([
    ["another kind", "tap right", B1],
    ["a twin that no path reaches", "tap right, tap down", cellOf(2, 2)],
  ])("%s makes that the selection", async (_, moves, cell) => {
    const player = await Player.start(MONO, { rows: ["ABCC", "BA"] });
    const { selected, board } = player.do(`tap ok, ${moves}, tap ok`).look();
    expect([selected, tilesOf(board).length]).toEqual([cell, 6]);
  });

  it("makes the tile flash", async () => {
    const player = await Player.start(MONO, { rows: ["AABB"] });
    const frames = [0, 1, 2].map((frame) => player.do(frame ? "wait 200" : "tap ok").boardHash());
    expect(frames[1]).not.toBe(frames[0]);
    expect(frames[2]).toBe(frames[0]);
  });

  it.each([
    [LARGE, "tap x"],
    ["pixljs", "press menu, wait 60, tap left, release menu, wait 20"],
  ])("lets one action on %s go round the tile's twins", async (name, action) => {
    const player = await Player.start(name, { rows: ["ABAB", "AA"] });
    const visited = [0, 1, 2, 3].map(() => player.do(action).look());
    expect(visited.map(({ cursor }) => cursor)).toEqual([C1, cellOf(1, 2), cellOf(2, 2), C1]);
    expect(visited[3].selected).toBe(A1);
  });
});

it("a held direction repeats", async () => {
  const player = await Player.start(MONO);
  expect(player.do("press right, wait 400, release right").look().cursor).toBe(FIRST_CELL + 4);
});

it("the path is drawn for 200 ms, through the ring if need be", async () => {
  const player = await Player.start(LARGE, { rows: ["ABAB"] });
  const [x, y] = player.cornerOf(B1);
  const ring = () => pixelAt(player.handheld.picture(), x, y - 4);
  const table = ring();
  player.do("tap x, press ok, wait 10");
  expect(ring()).toBe(0xffff00);
  player.do("wait 185");
  expect(ring()).toBe(0xffff00);
  player.do("wait 15");
  expect(ring()).toBe(table);
});

describe("the score", () => {
  const LINK_NEXT = "tap x, tap ok";
  const ROWS = ["AABBCCDDEE", "FFGGHHIIJJ"];

  it("grows by 10 a pair through a quick chain up to 50, and a slow pair or a hint breaks the chain", async () => {
    const player = await Player.start(MONO, { rows: ROWS });
    const moves = [
      ...Array(6).fill(LINK_NEXT),
      `wait 4000, ${LINK_NEXT}`,
      LINK_NEXT,
      "tap y, wait 99, tap ok",
    ];
    const scores = moves.map((move) => player.do(move).look().score);
    expect(scores).toEqual([10, 30, 60, 100, 150, 200, 210, 230, 240]);
  });

  it("is explained at the end, with what the hints cost", async () => {
    const player = await Player.start(MONO, { rows: ["AA"], seconds: 300 });
    const { handheld } = player.do("tap y, wait 99, tap ok, wait 4000");
    expect(["Bonus 1450", "Hints -10s"].filter((figure) => !handheld.shows(figure))).toEqual([]);
  });

  it("gains 5 for each second left at a win", async () => {
    const player = await Player.start(MONO, { rows: ["AA"], seconds: 100 });
    expect(player.do(`${LINK_NEXT}, wait 300`).handheld.saved("link.table1").scores).toEqual([510]);
  });
});

it("on 128x64, a selected tile looks the same whether or not the cursor is on it", async () => {
  const tileAfter = async (steps) => {
    const player = await Player.start(MONO, { rows: ["AABB"] });
    const picture = player.do(steps).handheld.picture();
    const [x, y] = player.middleOf(A1);
    return Array.from({ length: 64 }, (_, n) => pixelAt(picture, x - 4 + (n & 7), y - 4 + (n >> 3)));
  };
  expect(await tileAfter("tap ok")).toEqual(await tileAfter("tap ok, tap right"));
  expect(await tileAfter("tap ok")).not.toEqual(await tileAfter("wait 1"));
});

describe("the countdown", () => {
  it("loses the game at zero", async () => {
    const { handheld } = await Player.start(MONO, { rows: ["AABB"], seconds: 3 });
    expect(handheld.do("wait 2500").shows("0:01")).toBe(true);
    expect(handheld.do("wait 4000").shows("Time is up")).toBe(true);
  });

  it("stops at the last pair, on the seconds that earned the bonus", async () => {
    const { handheld } = await Player.start(MONO, { rows: ["AA"], seconds: 9 });
    expect(handheld.do("tap x, wait 780, tap ok, wait 500").shows("0:09")).toBe(true);
    expect(handheld.saved("link.table1").scores).toEqual([55]);
  });

  it.each([9, 10])("refuses a hint with %i s left", async (seconds) => {
    const player = await Player.start(MONO, { rows: ["AABB"], seconds });
    expect(player.do("tap y").handheld.shows("Late")).toBe(true);
    expect(player.do("wait 1100").look()).toMatchObject({ deadline: seconds * 1000, selected: 0 });
  });

  it("does not take away a win whose path is still showing", async () => {
    const { handheld } = await Player.start(MONO, { rows: ["AA"], seconds: 1 });
    expect(handheld.do("tap x, wait 780, tap ok, wait 4000").shows("Cleared!")).toBe(true);
  });

  it("stops while paused, when nothing of the tiles shows", async () => {
    const [one, other] = [
      await Player.start(LARGE, { rows: ["AABB"] }),
      await Player.start(LARGE, { rows: ["CC", "DD"] }),
    ];
    expect(one.do("wait 100").boardHash()).not.toBe(other.do("wait 100").boardHash());
    expect(one.pause().handheld.screenHash()).toBe(other.pause().handheld.screenHash());
    expect(one.do("wait 60000").resume().handheld.shows("1:40")).toBe(true);
  });
});

describe.each(["cyd", "banglejs2"])("a finger on %s", (name) => {
  it("selects with a tap and deselects with another, and does nothing off the tiles", async () => {
    const player = await Player.start(name, { rows: ["AA.BB"] });
    expect(player.pick(B1).pick(C1).do("touch 0 100, touch 175 175").look().selected).toBe(B1);
    expect(player.pick(B1).look().selected).toBe(0);
  });

  it("selects nothing while the tiles are shuffled", async () => {
    const player = await Player.start(name, { rows: ["AB", "BA"] });
    expect(player.do("wait 400").pick(A1).handheld.shows("Shuffling")).toBe(true);
    expect(player.do("wait 1000").look()).toMatchObject({ cursor: 0, selected: 0 });
  });

  it("that is still tapping as the game ends does not start another", async () => {
    const player = await Player.start(name, { rows: ["AA"] });
    player.do("wait 400").pick(A1).pick(B1);
    for (let tap = 0; tap < 8; tap++) player.do("wait 250").pick(tap % 2 ? A1 : B1);
    expect(player.handheld.shows("Cleared!")).toBe(true);
  });

  it("picks one tile in a drag", async () => {
    const player = await Player.start(name, { rows: ["AABB"] });
    const { board, selected } = player
      .do(`drag ${[A1, B1].flatMap((cell) => player.middleOf(cell)).join(" ")}`)
      .look();
    expect([selected, tilesOf(board).length]).toEqual([A1, 4]);
  });

  it("takes a hinted pair by tapping both of its tiles", async () => {
    const player = await Player.start(name, { rows: ["AABB"] });
    expect(tilesOf(player.hint().pick(A1).pick(B1).look().board)).toEqual([C1, D1]);
  });
});

it("the shell's pause button stays in view after a deal", async () => {
  const { handheld } = await Player.start("cyd");
  const button = () => pixelAt(handheld.picture(), 284, 12);
  const before = button();
  handheld.do("wait 200");
  expect(button()).toBe(before);
});
