import { describe, expect, it } from "vitest";
import { fromNumbers, goal, slid } from "./model.js";
import { playFrom, stateOf, togglePause } from "./player.js";

const START = fromNumbers([8, 6, 7, 2, 0, 5, 3, 1, 4]);
const [LEFT, RIGHT, UP, DOWN] = goal(4);

describe.each([
  { board: "cyd", xs: [38, 98, 158], ys: [60, 120, 180], peek: "215 196", undo: "255 196", hint: "295 196" },
  {
    board: "banglejs2",
    xs: [32, 88, 144],
    ys: [47, 89, 131],
    peek: "28 166",
    undo: "88 166",
    hint: "146 166",
  },
])("on $board", ({ board, xs, ys, peek, undo, hint }) => {
  const at = (cell) => `${xs[cell % 3]} ${ys[Math.floor(cell / 3)]}`;
  // A tap straight after Resume, and on the same spot, would be half of a double tap.
  const tilesAfter = async (steps) =>
    stateOf((await playFrom(board, START, 3)).do(`wait 400, ${steps}`)).tiles;

  it.each([
    [5, LEFT],
    [3, RIGHT],
    [7, UP],
    [1, DOWN],
  ])("a tap on cell %i slides it into the gap", async (cell, direction) => {
    expect(await tilesAfter(`touch ${at(cell)}`)).toEqual(slid(START, 3, direction));
  });

  it("a drag right across the board is one move", async () => {
    expect(await tilesAfter(`drag ${at(5)} ${at(3)}`)).toEqual(slid(START, 3, LEFT));
  });

  it("a shaky tap is still a tap", async () => {
    expect(await tilesAfter(`drag ${at(5)} ${xs[2] + 5} ${ys[1] - 4}`)).toEqual(slid(START, 3, LEFT));
  });

  it("nothing moves for a far tile, the gap, the screen's edge or a drag away from the gap", async () => {
    const steps = `touch ${at(0)}, touch ${at(4)}, touch 0 175, drag ${at(5)} ${at(2)}, drag ${at(8)} ${at(4)}`;
    expect(await tilesAfter(steps)).toEqual(START);
  });

  it("Undo takes a move back, and Hint shows the next", async () => {
    const handheld = (await playFrom(board, START, 3)).do(`touch ${at(5)}, touch ${undo}, wait 100`);
    const before = handheld.screenHash();
    expect(handheld.do(`touch ${hint}`).screenHash()).not.toBe(before);
    expect(stateOf(handheld)).toMatchObject({ tiles: START, moves: 0, hinted: 1 });
  });

  it("Peek shows the goal until the next tap, which moves nothing", async () => {
    const handheld = await playFrom(board, START, 3, { game: "picture" });
    const before = handheld.screenHash();
    expect(handheld.do(`touch ${peek}`).screenHash()).not.toBe(before);
    expect(handheld.do(`touch ${at(5)}`).screenHash()).toBe(before);
  });

  it("slides leave the screen as if painted afresh", async () => {
    const handheld = await playFrom(board, START, 3);
    handheld.do([5, 8, 7, 4].map((cell) => `touch ${at(cell)}`).join()).do("wait 100");
    const drawn = handheld.screenHash();
    expect(stateOf(handheld).moves).toBe(4);
    expect(handheld.screenHash()).toBe(drawn);
  });
});

it("a tap slides every tile between it and the gap, and counts each", async () => {
  const handheld = await playFrom("cyd", [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 15, 12, 13, 14], 4);
  expect(stateOf(handheld.do("wait 400, touch 30 50, wait 200"))).toMatchObject({
    tiles: [15, 1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 12, 13, 14],
    moves: 3,
  });
  expect(stateOf(handheld.do("wait 400, touch 120 140, wait 200")).moves).toBe(3);
});

it("a tap that slides a row is one Undo and one Redo, also after a power cut", async () => {
  const start = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 15, 12, 13, 14];
  const handheld = await playFrom("cyd", start, 4);
  const after = (steps) => stateOf(handheld.do(`wait 400, ${steps}, wait 200`));
  const [UNDO, REDO] = ["touch 255 196", "drag 245 196 275 196"];
  const first = after("touch 30 50");
  const second = after("touch 120 50");
  expect([first.moves, second.moves]).toEqual([3, 5]);
  togglePause(togglePause(handheld).boot());
  expect(after(UNDO)).toMatchObject({ tiles: first.tiles, moves: 3 });
  expect(after(UNDO)).toMatchObject({ tiles: start, moves: 0 });
  expect(after(REDO)).toMatchObject({ tiles: first.tiles, moves: 3 });
  expect(after(REDO)).toMatchObject({ tiles: second.tiles, moves: 5 });
  expect(after(UNDO)).toMatchObject({ tiles: first.tiles, moves: 3 });
});
