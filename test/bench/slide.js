// The sliding puzzle on 4x4, beside BangleApps' puzzle15. Its tiles are 31x31 pixels, and ours 40x29.
import assert from "node:assert/strict";
import { fromNumbers } from "../games/slide/model.js";
import { playFrom, stateOf } from "../games/slide/player.js";
import { IN_MEMORY, Measured } from "./measured.js";
import { measurePeer } from "./peer.js";

/** Instance 1 of R. E. Korf (1985). */
const START = fromNumbers([13, 6, 8, 12, 15, 14, 0, 10, 11, 7, 4, 5, 9, 1, 3, 2]);
/**
 * The search enters each cell once at most, so it is longest with the gap and the next tile far apart: for a single
 * tile, for a row's last two, and for a column of the last rows.
 */
const LONG_SEARCHES = [
  [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 1],
  [2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0],
  [1, 2, 13, 0, 5, 6, 7, 8, 9, 10, 11, 12, 3, 14, 15, 4],
  [1, 2, 3, 4, 5, 6, 7, 8, 0, 10, 11, 12, 13, 14, 15, 9],
].map(fromNumbers);
/** Moves tiles of one digit and of two. */
const MOVES = "left up right down".split(" ");

/** A move's last frame is drawn within its 100 ms, and no second of the clock falls among these moves. */
async function moveTiles(board, game) {
  const handheld = await playFrom(board, START, 4, { game, recorded: true });
  const run = new Measured(handheld);
  for (const button of MOVES) {
    run.measure("firstFrame", `press ${button}`);
    run.measure("rest", `wait 40, release ${button}, wait 60`);
  }
  assert.equal(stateOf(handheld, game).moves, MOVES.length);
  const { firstFrame, rest } = await run.results();
  return {
    firstFrame: firstFrame.mean,
    move: firstFrame.mean + rest.mean,
    busBytes: firstFrame.bytes + rest.bytes,
  };
}

/** From the press to the drawn arrow. */
async function hint(tiles) {
  const handheld = await playFrom(IN_MEMORY, tiles, 4, { recorded: true });
  const run = new Measured(handheld);
  run.measure("hint", "press y");
  assert(stateOf(handheld, "numbers").hinted);
  return (await run.results()).hint.worst;
}

const PEER = {
  before: `
    var Bangle = { on: Math.abs };
    var pending = [];
    E.showMenu = Math.abs;
    global.setTimeout = function (callback, ms, argument) { pending.push([callback, argument]); };`,
  // Without its splash screen.
  edit: (source) => source.slice(0, source.lastIndexOf("showSplash(() =>")),
  driver: `
    initGame(4);
    board.stones = ${JSON.stringify(START)}.map(function (tile) { return new Stone((tile + 1) % 16, tile); });
    ${JSON.stringify(MOVES)}.forEach(function (way, made) {
      var drag = { dx: { left: -20, right: 20 }[way] || 0, dy: { up: -20, down: 20 }[way] || 0 };
      measure("firstFrame", function () { handledrag(drag); }, function () { return board.moveCount == made + 1; });
      measure("rest", function () {
        for (var timer; (timer = pending.shift()); ) timer[0](timer[1]);
      }, function () { return !worker.busy; });
    });`,
};

export default async function slide() {
  const [peer, ours, ...hints] = await Promise.all([
    measurePeer("puzzle15/puzzle15.app.js", PEER),
    moveTiles(IN_MEMORY, "numbers"),
    ...LONG_SEARCHES.map(hint),
  ]);
  const results = {
    "slide.firstFrame": { ours: ours.firstFrame, peer: peer.firstFrame ?? null },
    "slide.move": { ours: ours.move, peer: peer.firstFrame + peer.rest || null },
    "slide.hint": { ours: Math.max(...hints), peer: null },
  };
  for (const board of ["esp32-ili9341", "pico-ili9341", "pico-ssd1306"]) {
    const { move, busBytes } = await moveTiles(board, "picture");
    results[`slide.picture.${board}`] = { ours: move, peer: null, busBytes };
  }
  return results;
}
