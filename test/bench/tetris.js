import assert from "node:assert/strict";
import { playFrom, stateOf } from "../support/tetris.js";
import { IN_MEMORY, Measured } from "./measured.js";
import { measurePeer } from "./peer.js";

/** Ten rows of nine cells. The last column is open down to the `full` rows that an upright I completes. */
const halfFull = (full) =>
  Array.from({ length: 10 }, (_, y) => (y < 10 - full ? "####.####." : "#########."));
const PIECES = [..."IOTSZJL"];
/** Spreads the seven pieces over the well, so that they do not reach the top. */
const SPREAD = [
  "left left",
  "right right right right right",
  "right",
  "left left",
  "right right right right right",
  "right",
  "left left",
];

async function playPieces(board, game) {
  const position = { well: halfFull(0), piece: "I", row: 1, next: [...PIECES.slice(1), ...PIECES] };
  const handheld = await playFrom(board, game, position, { recorded: true, games: game });
  const run = new Measured(handheld);
  PIECES.forEach((piece, index) => {
    run.measure("move", "press left");
    handheld.do("wait 20, release left");
    if (game === "silver") {
      run.measure("gravity", "wait 280");
      run.measure("rotate", "press up", piece === "O");
      handheld.do("wait 20, release up");
      run.measure("turnedMove", "press right");
      handheld.do("wait 20, release right").tap("left up up up");
    }
    handheld.do("wait 20").tap(SPREAD[index]).tap("ok");
    if (game === "silver") run.measure("lock", "wait 230");
  });
  assert(
    stateOf(handheld, game).well.join("").replaceAll(".", "").length === 80 + 28,
    "A piece did not lock",
  );
  return run.results();
}

async function clearRows(rows) {
  const position = { well: halfFull(rows), piece: "I1", column: 7, row: 16, next: ["T"] };
  const run = new Measured(
    await playFrom(IN_MEMORY, "silver", position, { recorded: true, games: "silver" }),
  );
  run.measure("clear", "wait 270");
  assert.equal(stateOf(run.handheld, "silver").lines, rows);
  return (await run.results()).clear.mean;
}

/** There a press waits for its opposite, so a whole tap is counted. */
async function playOnPixl(game) {
  const position = { well: halfFull(0), piece: "T", row: 1 };
  const run = new Measured(
    (await playFrom("pixljs", game, position, { recorded: true, games: game })).do("wait 60"),
  );
  run.measure("move", "press left, wait 60, release left");
  run.measure("pause", "tap menu");
  return run.results();
}

const PEER = {
  before: `
    var Bangle = { buzz: Math.abs, setUI: Math.abs, on: Math.abs };
    E.showMenu = Math.abs;
    g.theme = {};
    // The Linux build has no 6x15 font.
    g.setFont = function () { return g.setFontBitmap(); };
`,
  // Its line-clear animation is a busy-wait, which would count for as long as the host takes.
  edit: (source) => source.replace("while (true) {", "while (false) {").replace(/^\s*print\(.*$/gm, ""),
  driver: `
    function setUp(well, piece, turns, x, y) {
      initGame();
      well.forEach(function (row, n) {
        for (var x = 0; x < 10; x++) settings.pf[10 + n][x + 1] = row[x] == "#" ? 1 : 0;
      });
      settings.ctn = piece; settings.lines = 0; ct = rotateTile(tiles[piece], turns);
      px = x; py = y; state = 1; time = 0; dropInterval = 300;
    }
    function filled() { return JSON.stringify(settings.pf); }
    for (var piece = 0, before; piece < 7; piece++) {
      setUp(${JSON.stringify(halfFull(0))}, piece, 0, 4, 1);
      measure("move", function () { move(-1, 0); }, function () { return px == 3; });
      measure("gravity", gameStep, function () { return py == 2; });
      before = ct;
      measure("rotate", rotate, function () { return ct != before; });
      while (moveOk(ct, 0, 1)) py++;
      before = filled(); time = 0;
      measure("lock", gameStep, function () { return py == 0 && filled() != before; });
    }
    ${[1, 4]
      .map(
        (rows) => `
      setUp(${JSON.stringify(halfFull(rows))}, 0, 1, 8, 16);
      measure("clear${rows}", gameStep, function () { return settings.lines == ${rows}; });`,
      )
      .join("")}`,
};

export default async function tetris() {
  const [peer, silver, modern, clear1, clear4] = await Promise.all([
    measurePeer("tetris/tetris.app.js", PEER),
    playPieces(IN_MEMORY, "silver"),
    playPieces(IN_MEMORY, "modern"),
    clearRows(1),
    clearRows(4),
  ]);
  const results = {};
  const ours = {
    ...Object.fromEntries(["move", "rotate", "gravity", "lock"].map((name) => [name, silver[name].mean])),
    clear1,
    clear4,
  };
  for (const [name, count] of Object.entries(ours))
    results[`tetris.${name}`] = { ours: count, peer: peer[name] ?? null };
  results["tetris.modernMove"] = { ours: modern.move.mean, peer: peer.move ?? null };
  for (const display of ["ili9341", "ssd1306"]) {
    const runs = await Promise.all(["silver", "modern"].map((game) => playPieces(`pico-${display}`, game)));
    ["move", "modernMove"].forEach((name, index) => {
      const moves = [runs[index].move, runs[index].turnedMove ?? runs[index].move];
      results[`tetris.${name}.${display}`] = {
        ours: Math.max(...moves.map(({ worst }) => worst)),
        peer: null,
        busBytes: Math.max(...moves.map(({ bytes }) => bytes)),
      };
    });
  }
  const [silverOnPixl, modernOnPixl] = await Promise.all(["silver", "modern"].map(playOnPixl));
  const onPixl = { move: silverOnPixl.move, modernMove: modernOnPixl.move, modernPause: modernOnPixl.pause };
  for (const [name, { mean }] of Object.entries(onPixl))
    results[`tetris.${name}.pixljs`] = { ours: mean, peer: null };
  return results;
}
