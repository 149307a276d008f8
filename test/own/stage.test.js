import { describe, expect, it } from "vitest";
import { play } from "../support/handheld.js";
import { seeded } from "../support/seeded.js";
import { counter, faultAfter, writeGame } from "./games.js";
import { restlessStage } from "./kit-games.js";

const [MAP_X, MAP_Y, COLUMNS, ROWS, SIDE] = [3, 5, 7, 6, 8];
/** Each gives the colour at a pixel, as a bit for each of red, green and blue. */
const TILES = { " ": () => 0, a: (x, y) => (x === y ? 1 : 0), b: (x, y) => ((x + y) & 2 ? 2 : 0) };
const SPRITES = [
  { width: 5, height: 7, at: (x, y) => ((x + y) % 3 ? 4 : undefined) },
  { width: 11, height: 4, at: (x) => [7, 0, undefined][x % 3] },
];

function expectedAt({ cells, actors }, x, y) {
  const ground = TILES[cells[Math.floor(y / SIDE) * COLUMNS + Math.floor(x / SIDE)]](x % SIDE, y % SIDE);
  return actors.reduce((under, [sprite, left, top]) => {
    const { width, height, at } = SPRITES[sprite];
    const [across, down] = [x - Math.trunc(left), y - Math.trunc(top)];
    return across >= 0 && down >= 0 && across < width && down < height ? (at(across, down) ?? under) : under;
  }, ground);
}

async function open(board) {
  const games = writeGame("restless", restlessStage({ MAP_X, MAP_Y, COLUMNS, ROWS, SIDE, TILES, SPRITES }));
  const handheld = await play(board, { games, start: "restless" });
  const stir = () => {
    let state;
    handheld.board.onPrint = (line) => (state = JSON.parse(line));
    handheld.do(handheld.board.buttons.includes("ok") ? "tap ok" : "touch 100 100, wait 200");
    return state;
  };
  return { handheld, stir };
}

describe.each(["esp32-ili9341", "esp32-ssd1306", "banglejs2"])("on %s", (board) => {
  it("the screen is always the map with its actors over it, and nothing beyond it is touched", async () => {
    const { handheld, stir } = await open(board);
    const isMono = board === "esp32-ssd1306";
    for (let turn = 0; turn < 60; turn++) {
      const state = stir();
      const { width, rgb } = handheld.picture();
      const wrong = [];
      for (let y = -MAP_Y; y < ROWS * SIDE + 9; y++)
        for (let x = -MAP_X; x < COLUMNS * SIDE + 9; x++) {
          const at = 3 * ((MAP_Y + y) * width + MAP_X + x);
          const shown = (rgb[at] >> 7) | ((rgb[at + 1] >> 7) << 1) | ((rgb[at + 2] >> 7) << 2);
          const isOnMap = x >= 0 && y >= 0 && x < COLUMNS * SIDE && y < ROWS * SIDE;
          const expected = isOnMap ? expectedAt(state, x, y) : 7;
          if (isMono ? !shown !== !expected : shown !== expected) wrong.push([x, y]);
        }
      expect(wrong, `turn ${turn}`).toEqual([]);
    }
  });
});

it("sends no pixel twice in one repaint", async () => {
  const { handheld, stir } = await open("esp32-ili9341");
  let windows, command, columns;
  handheld.board.onBus = (bytes) => {
    const range = [(bytes[0] << 8) | bytes[1], (bytes[2] << 8) | bytes[3]];
    if (command === 0x2a) columns = range;
    if (command === 0x2b) windows.push([columns, range]);
    command = bytes.length === 1 ? bytes[0] : undefined;
  };
  const meet = (one, other) =>
    one.every(([first, last], axis) => first <= other[axis][1] && last >= other[axis][0]);
  let most = 0;
  for (let turn = 0; turn < 200; turn++) {
    windows = [];
    stir();
    most = Math.max(most, windows.length);
    expect(windows.filter((one, index) => windows.slice(0, index).some((other) => meet(one, other)))).toEqual(
      [],
    );
  }
  expect(most).toBeGreaterThan(2);
});

describe("a stage", () => {
  const art = `import * as a from "espruino-arcade/game";
    export const BLOCK = a.makeSprite(["1111", "1111"], { 1: a.WHITE }); export const SCENERY = a.makeScenery({ " ": 0, "#": BLOCK });`;
  const gameWith = (...lines) =>
    play("esp32-ssd1306", {
      start: "staged",
      games: writeGame("staged", {
        "art.const.ts": art,
        "index.ts": counter('import { BLOCK, SCENERY } from "./art.const";', ...lines),
      }),
    });

  it("names the author's line for a map or a cell that cannot be", async () => {
    const handheld = await gameWith(
      'const maps = [["# ", "#"], ["#?"], ["#".repeat(33)], ["##"]];',
      'act = (button) => { arcade.openStage(SCENERY, maps[button], 0, 0); arcade.setCell(2, 0, BLOCK && "#"); };',
    );
    expect(["left", "right", "up", "down"].map((button) => faultAfter(handheld, `tap ${button}`))).toEqual(
      [/as long as its first/, /no tile for "\?"/, /132x2 pixels reaches past/, /no cell at 2, 0/].map(
        (words) =>
          expect.stringMatching(new RegExp(`index.ts:4.*${words.source}|${words.source}.*index.ts:4`, "s")),
      ),
    );
  });

  it("says that two actors overlap only if they share a pixel", async () => {
    const random = seeded(5);
    const places = Array.from({ length: 40 }, () => [random(11) - 5, random(7) - 3]);
    const handheld = await gameWith(
      `act = () => { arcade.openStage(SCENERY, ["#"], 0, 0); const one = arcade.addActor(BLOCK, 0, 0);
        arcade.trace(${JSON.stringify(places)}.map(([x, y]) => arcade.overlaps(one, arcade.addActor(BLOCK, x, y)))); };`,
    );
    const lines = [];
    handheld.board.onPrint = (line) => lines.push(JSON.parse(line));
    handheld.tap("up");
    expect(lines).toEqual([places.map(([x, y]) => Math.abs(x) < 4 && Math.abs(y) < 2)]);
  });
});
