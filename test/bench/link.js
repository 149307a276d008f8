// Link's worst cases on 14x14, in the built firmware and through the ILI9341 driver.
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import {
  boardOf,
  cellOf,
  DEAD_FULL_BOARD,
  openPairs,
  shortestPath,
  textOf,
  tilesOf,
  twinsOf,
} from "../games/link/model.js";
import { Player } from "../games/link/player.js";
import { Handheld } from "../support/handheld.js";
import { countInstructions, replay } from "../support/replay.js";
import { seeded } from "../support/seeded.js";

const BOARD = "esp32-ili9341";
const [NORMAL, HARD] = [1, 2];
const DEALS = 5;
/** A step that sends more than this has repainted the board or the screen, or shown the closing banner. */
const REPAINT_BYTES = 100_000;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A recorded game. `repaints` gathers the places on its tape of the steps that repaint everything. */
async function record(options) {
  const player = await Player.start(BOARD, { ...options, recorded: true });
  const { board, tape } = player.handheld;
  const checksum = board.onBus;
  const bytes = [];
  board.onBus = (data, target, parts) => {
    bytes[tape.length] = (bytes[tape.length] ?? 0) + data.length;
    checksum(data, target, parts);
  };
  const unheard = tape.length;
  return { player, repaints: (step) => step < unheard || bytes[step] > REPAINT_BYTES };
}

/** For each step, what each of its callbacks cost, without the one that repaints everything. */
async function costsOf({ player, repaints }) {
  return (await countInstructions(player.handheld)).map((costs, step) =>
    repaints(step) ? costs.sort((a, b) => a - b).slice(0, -1) : costs,
  );
}

/** Jumps to a twin, asks for a hint, thinks for long enough to be saved, and takes the pair. */
function takeHintNowAndThen(player, board) {
  if (tilesOf(board).length % 40 !== 20 || !openPairs(board).length) return;
  const { cursor, selected } = player.do("tap x, tap y, wait 10500").saved();
  player.do("tap ok, wait 250");
  board[cursor] = board[selected] = " ";
}

/** Takes the longest path at every eighth move. The others are close by, as steering is slow to count. */
async function wholeGame(level, seed, positions) {
  const game = await record({ level, seed });
  const random = seeded(seed);
  const distance = (from, to) => Math.abs((from & 15) - (to & 15)) + Math.abs((from >> 4) - (to >> 4));
  const least = (pairs, costOf) => pairs.reduce((best, pair) => (costOf(pair) < costOf(best) ? pair : best));
  const choose = (open, board) => {
    const longest = least(open, (pair) => -shortestPath(board, ...pair));
    const twins = twinsOf(board);
    const cursor = game.player.cursorOn(board);
    positions.push([[...board], longest], [[...board], twins[random(twins.length)]]);
    if (tilesOf(board).length % 16 === 4) return longest;
    return least(open, ([first, second]) => distance(cursor, first) + distance(first, second));
  };
  game.player.clear(choose, takeHintNowAndThen);
  if (!game.player.do("wait 1500").handheld.shows("Cleared!")) throw new Error("The game was not won");
  return (await costsOf(game)).flat();
}

/** Goes on a millisecond at a time to the next repaint. Returns the steps of the unbroken work before it. */
function stepsOfDeal({ player: { handheld }, repaints }) {
  const { clock } = handheld.board;
  let steps = [];
  for (;;) {
    const wait = clock.nextDue() - clock.now;
    if (wait > 1) steps = [];
    if (repaints(handheld.advance(wait).tape.length - 1)) return steps;
    steps.push(handheld.tape.length - 1);
  }
}

/** A dead end on a full board and its reshuffle, then new deals: what each deal cost, and each callback. */
async function deals() {
  const games = [await record({ level: HARD, rows: DEAD_FULL_BOARD }), await record({ level: NORMAL })];
  // The first repaint hides the tiles of the dead end.
  stepsOfDeal(games[0]);
  const steps = [[stepsOfDeal(games[0])], []];
  while (steps[1].push(stepsOfDeal(games[1])) < DEALS) games[1].player.handheld.boot();
  const costs = [await costsOf(games[0]), await costsOf(games[1])];
  return {
    totals: steps.flatMap((lists, game) =>
      lists.map((list) => {
        // The last slice shares its callback with the repaint, and so counts as the dearest of the others.
        const slices = list.flatMap((step) => costs[game][step]);
        return sum(slices) + Math.max(...slices);
      }),
    ),
    waits: costs[0].flat(),
  };
}

/** The build with three of Link's own names in a global, which also keeps the minifier from dissolving them. */
async function buildWithParts() {
  const root = mkdtempSync(join(tmpdir(), "arcade-bench-"));
  for (const folder of ["src", "firmware"])
    cpSync(join(PACKAGE_ROOT, folder), join(root, folder), { recursive: true });
  appendFileSync(
    join(root, "src/games/link/index.ts"),
    `import { lines } from "./rules/board";
    import { findPath } from "./rules/path";
    (global as unknown as Record<string, unknown>)["linkParts"] = [lines, findPath, start];`,
  );
  const built = buildFirmware({ start: "link" }, loadProfile(BOARD), root);
  return built.finally(() => rmSync(root, { recursive: true }));
}

/** Runs inside the built game while it is paused. Each call is a timer's callback, and so is counted alone. */
function probe(cases, lines, findPath, start) {
  if (!cases) return setTimeout(start, 1, [2, 0, 0]);
  var end = cases.indexOf("\n");
  var next = JSON.parse(cases.substr(0, end));
  lines.set(next[0]);
  if (!findPath(next[1], next[2]) === next[3]) throw new Error("findPath is wrong");
  setTimeout(findPath, 1, next[1], next[2]);
  setTimeout(probe.bind(null, cases.substr(end + 1), lines, findPath, start), 2);
}

/** What `findPath` costs in each position, and what setting up a new game costs before its deal. */
async function callsAlone(positions) {
  const { handheld } = (await record({ level: HARD, rows: DEAD_FULL_BOARD })).player;
  const withParts = new Handheld(await buildWithParts(), { files: handheld.flashedFiles });
  const cases = positions.map(([board, pair]) => {
    const lines = Array(32).fill(0);
    for (const cell of tilesOf(board)) {
      lines[cell >> 4] |= 1 << (cell & 15);
      lines[16 + (cell & 15)] |= 1 << (cell >> 4);
    }
    return [lines, ...pair, shortestPath(board, ...pair) < Infinity];
  });
  const call = `setTimeout(function(){probe(require("Storage").read("cases"),linkParts[0],linkParts[1],linkParts[2])},5000);`;
  const game = withParts.flashedFiles.get("arcade.link").toString("latin1");
  const flashedFiles = new Map([
    ...withParts.flashedFiles,
    ["arcade.link", `${probe};${call}${game}`],
    ["cases", cases.map((one) => `${JSON.stringify(one)}\n`).join("")],
  ]);
  const { steps } = await replay(
    { ...handheld, flashedFiles, tape: [["boot"], ["advance", 9000]] },
    { counting: true },
  );
  const { costs } = steps[1];
  if (costs.length !== cases.length * 2 + 2) throw new Error("Not every pair was tried");
  return { pairs: costs.slice(0, -1).filter((_, index) => index % 2), setUp: costs.at(-1) };
}

/** Far corners: the rows between them are scanned to the last in vain, and then the columns. */
const HARDEST_PAIR = [
  boardOf(textOf(["A", ...Array(11).fill(""), "BBBBBBBBBBBBB.", "............BA"])),
  [cellOf(1, 1), cellOf(14, 14)],
];

export default async function benchLink() {
  const positions = [HARDEST_PAIR];
  const games = await Promise.all([wholeGame(NORMAL, 1, positions), wholeGame(HARD, 2, positions)]);
  const dealt = await deals();
  const { pairs, setUp } = await callsAlone(positions);
  const worst = (costs) => ({ ours: Math.max(...costs), peer: null });
  return {
    "link.pair": worst(pairs),
    "link.deal": worst(dealt.totals.map((total) => total + setUp)),
    "link.longestWait": worst([...games.flat(), ...dealt.waits]),
  };
}
