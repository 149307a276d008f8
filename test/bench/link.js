// Link's worst cases on 14x14, in the built firmware and through the ILI9341 driver.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import {
  boardOf,
  canJoin,
  cellOf,
  DEAD_FULL_BOARD,
  FIRST_CELL,
  openPairs,
  shortestPath,
  textOf,
  tilesOf,
  twinsOf,
} from "../games/link/model.js";
import { Player } from "../games/link/player.js";
import { Handheld } from "../support/handheld.js";
import { countInstructions } from "../support/replay.js";
import { unfinishedGame } from "../support/saves.js";
import { seeded } from "../support/seeded.js";

const BOARD = "esp32-ili9341";
const HARD = 2;
/** In instructions. */
const BUDGETS = { "link.pair": 1e6, "link.deal": 50e6, "link.longestWait": 2.5e6 };
/** A step that sends more than this has repainted the board. */
const REPAINT_BYTES = 90_000;
/** A game is sampled when this many tiles are left. */
const SAMPLED_AT = [196, 60];
const PAIRS_EACH = 3;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const most = (items, sizeOf) => items.reduce((best, item) => (sizeOf(item) > sizeOf(best) ? item : best));

/** The interpreter that counts may read Storage into RAM, so no other game is installed. */
const record = (options) => Player.start(BOARD, { level: HARD, games: "link", recorded: true, ...options });

/** Paused, with the menu on Resume. */
const resumable = (state) =>
  record({ saves: { "link.unfinished": unfinishedGame([...state, [600_000, 1000, 0, 0]], [HARD]) } });

/** Plays steps, and notes their places on the tape and whether they repainted the board. */
function act(handheld, steps) {
  const [from, bytes] = [handheld.tape.length, handheld.board.meters.busBytes];
  handheld.do(steps);
  return { from, to: handheld.tape.length, repaints: handheld.board.meters.busBytes - bytes > REPAINT_BYTES };
}

const callbacksOf = (costs, { from, to }) => costs.slice(from, to).flat();
/** All but the one that repaints the board, if any does. */
const waitsOf = (costs, action) =>
  callbacksOf(costs, action)
    .sort((a, b) => b - a)
    .slice(+action.repaints);

/** Each position of a game that the plain model plays by its longest paths, with that path's pair. */
async function modelGame() {
  const { board } = (await record()).look();
  const positions = [];
  for (let open; (open = openPairs(board)).length;) {
    const pair = most(open, (one) => shortestPath(board, ...one));
    positions.push({ board: [...board], pair });
    for (const cell of pair) board[cell] = " ";
  }
  return positions;
}

/** Takes the longest path of a position, then some hinted pairs, and moves, jumps and thinks until it is saved. */
async function waitsInPlay({ board, pair: [selected, cursor] }) {
  const player = await resumable([board.slice(FIRST_CELL).join("").trimEnd(), "", cursor, selected]);
  player.do("tap ok");
  const steps = ["tap ok, wait 700", ...Array(PAIRS_EACH).fill("tap y, wait 200, tap ok, wait 700")];
  const actions = [...steps, "tap down, tap left, tap x, wait 10100"].map((step) =>
    act(player.handheld, step),
  );
  assert.equal(tilesOf(player.saved().board).length, tilesOf(board).length - 2 * steps.length);
  const costs = await countInstructions(player.handheld);
  return actions.flatMap((action) => waitsOf(costs, action));
}

/** The start of the search on a full board that has no pair. All its slices do the same amount of work. */
async function waitsInSearch() {
  const { handheld } = await resumable([textOf(DEAD_FULL_BOARD), "", FIRST_CELL, 0]);
  const action = act(handheld.do("press ok"), "wait 30");
  return waitsOf(await countInstructions(handheld), action);
}

/** A reshuffle of the full board, which a power cut has left to be done. It is counted with its repaint. */
async function reshuffle() {
  const pairs = "ABCDEFGHIJKLMN".repeat(7);
  const { handheld } = await resumable([textOf(DEAD_FULL_BOARD), pairs, FIRST_CELL, 0]);
  const action = act(handheld.do("press ok"), "wait 40, release ok, wait 20");
  assert(action.repaints);
  const costs = await countInstructions(handheld);
  return { deal: sum(callbacksOf(costs, action)), waits: waitsOf(costs, action) };
}

/** Link with other buttons: Left sets up the next case, Right looks for its path, Down deals a new game, and Up does nothing. */
const PROBE = `
  import { demand, DOWN, LEFT, NO_REPEAT, RIGHT, type Finish, type Game } from "espruino-arcade/game";
  import { CASES } from "./cases.const";
  import openLink from "./link";
  import { lines } from "./rules/board";
  import { findPath } from "./rules/path";

  export default function openProbe(finish: Finish): Game {
    const game = openLink(finish);
    let [next, first, second, isOpen] = [0, 0, 0, 0];
    game.press = (button) => {
      if (button === RIGHT) demand(!findPath(first, second) === !isOpen);
      else if (button === LEFT) {
        const end = CASES.indexOf(";", next);
        const numbers: number[] = JSON.parse(CASES.slice(next, end));
        [first, second, isOpen] = numbers;
        lines.set(numbers.slice(3));
        next = end + 1;
      } else if (button === DOWN) game.start([${HARD}, 0, 0]);
      return NO_REPEAT;
    };
    return game;
  }`;

function caseOf({ board, pair }) {
  const lines = Array(32).fill(0);
  for (const cell of tilesOf(board)) {
    lines[cell >> 4] |= 1 << (cell & 15);
    lines[16 + (cell & 15)] |= 1 << (cell >> 4);
  }
  return JSON.stringify([...pair, +canJoin(board, ...pair), ...lines]) + ";";
}

async function buildProbe(cases) {
  const root = mkdtempSync(join(tmpdir(), "arcade-bench-"));
  const file = (name) => join(root, "src/games/link", name);
  for (const folder of ["src", "firmware"])
    cpSync(join(PACKAGE_ROOT, folder), join(root, folder), { recursive: true });
  renameSync(file("index.ts"), file("link.ts"));
  writeFileSync(file("index.ts"), PROBE);
  writeFileSync(file("cases.const.ts"), `export const CASES = "${cases.map(caseOf).join("")}";`);
  return buildFirmware({ start: "link", games: "link" }, loadProfile(BOARD), root).finally(() =>
    rmSync(root, { recursive: true }),
  );
}

/** What `findPath` adds to a press in each case, and what setting up and dealing a new game adds. */
async function callsAlone(cases) {
  const handheld = new Handheld(await buildProbe(cases), { recorded: true }).do("tap up");
  const pressAlone = (button) => {
    const action = act(handheld, `press ${button}`);
    handheld.do(`wait 12, release ${button}, wait 12`);
    return action;
  };
  const idle = pressAlone("up");
  const tries = cases.map(() => pressAlone("left") && pressAlone("right"));
  const deal = pressAlone("down");
  const costs = await countInstructions(handheld);
  const added = (action) => sum(callbacksOf(costs, action)) - sum(callbacksOf(costs, idle));
  return { pairs: tries.map(added), deal: added(deal) };
}

/** Far corners: the rows between them are scanned to the last in vain, and then the columns. */
const HARDEST_PAIR = {
  board: boardOf(textOf(["A", ...Array(11).fill(""), "BBBBBBBBBBBBB.", "............BA"])),
  pair: [cellOf(1, 1), cellOf(14, 14)],
};

export default async function benchLink() {
  const positions = await modelGame();
  const random = seeded(1);
  const anyTwins = ({ board }) => ({ board, pair: twinsOf(board)[random(twinsOf(board).length)] });
  const someOf = positions.filter((_, move) => move % 5 === 0);
  const sampled = SAMPLED_AT.map((count) => positions.find(({ board }) => tilesOf(board).length === count));
  const [{ pairs, deal }, dealt, ...waits] = await Promise.all([
    callsAlone([HARDEST_PAIR, ...someOf, ...someOf.map(anyTwins)]),
    reshuffle(),
    waitsInSearch(),
    ...sampled.map(waitsInPlay),
  ]);
  const worst = {
    "link.pair": Math.max(...pairs),
    "link.deal": Math.max(deal, dealt.deal),
    "link.longestWait": Math.max(...waits.flat(), ...dealt.waits),
  };
  for (const [name, budget] of Object.entries(BUDGETS)) {
    if (worst[name] <= budget) continue;
    console.error(`${name} is over its budget of ${budget / 1e6} million instructions.`);
    process.exitCode = 1;
  }
  return Object.fromEntries(Object.entries(worst).map(([name, ours]) => [name, { ours, peer: null }]));
}
