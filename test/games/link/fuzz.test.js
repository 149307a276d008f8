import { describe, expect, it } from "vitest";
import { sweep } from "../../support/depth.js";
import { unfinishedGame } from "../../support/saves.js";
import { seeded } from "../../support/seeded.js";
import { FIRST_CELL, textOf, tilesOf } from "./model.js";
import { Player, SCREENS } from "./player.js";

const MONO = "pico-ssd1306";
const stateOf = (rows, score = 0) => [textOf(rows), "", FIRST_CELL, 0, [100_000, score, 0, 0]];
const open = (level, state) =>
  Player.start(MONO, { level, saves: { "link.unfinished": unfinishedGame(state, [level]) } });

describe("a save of the first release, which has only the menu's settings,", () => {
  const EASY = ["AABBCC", "DDEEAA", "BBCCDD", "EEAABB"];
  const NORMAL = Array(6).fill("AABBCCDDEE");
  const HARD = [...NORMAL.slice(1), "FFGGHHIIJJ"];

  it.each([
    ["Easy", 1, stateOf(EASY)],
    ["Normal", 0, stateOf(NORMAL)],
    ["Hard", 1, stateOf(HARD)],
    ["Normal", 1, stateOf(EASY, 180)],
    ["Hard", 2, stateOf(NORMAL)],
  ])("is %s when the settings say %i", async (name, level, state) => {
    expect((await open(level, state)).handheld.shows(name)).toBe(true);
  });
});

it("a save with odd content is either refused or playable", async () => {
  const random = seeded(1);
  const ODD = [-1, 0.5, 16, 18, 255, 1e9, "", " ", "A", "AB", "Z", "A".repeat(300), [], [0], null, {}];
  const counts = { refused: 0, played: 0 };
  for (let round = 0; round < sweep(80, 200); round++) {
    const state = stateOf(["AABBCC", "DEDE"]);
    const odd = ODD[random(ODD.length)];
    const place = random(11);
    if (place < 5) state[place] = odd;
    else if (place < 9) state[4][place - 5] = odd;
    else state[0] = state[0].padEnd(random(120)) + "AAO".slice(random(2), 2 + random(2));
    const player = await open(1, state);
    if (!player.handheld.shows("Resume")) {
      expect(player.handheld.saved("link.unfinished")).toBeUndefined();
      counts.refused++;
      continue;
    }
    player.resume().do("wait 100").handheld.tap("left up x ok y down ok right");
    counts.played++;
  }
  expect(Math.min(counts.refused, counts.played)).toBeGreaterThan(sweep(4, 10));
});

it.each(Object.keys(SCREENS))("on %s the board equals a repaint after any input", async (name) => {
  const player = await Player.start(name, { level: 0 });
  const random = seeded(2);
  const BUTTONS = ["left", "right", "up", "down", "ok"];
  let { board } = player.do("wait 400").look();
  for (let round = 0; round < 8; round++) {
    const cells = tilesOf(board);
    if (random(2)) player.do("wait 400").hint();
    for (let input = random(6); input--;) {
      if (player.screen.hint) player.pick(cells[random(cells.length)]);
      else player.handheld.tap(BUTTONS[random(BUTTONS.length)]);
    }
    // A selected tile hops between two pictures.
    const drawn = [player.do("wait 1200").boardHash(), player.do("wait 200").boardHash()];
    if (player.handheld.shows("Cleared!")) break;
    const saved = player.look();
    expect(drawn).toContain(player.boardHash());
    board = saved.board;
  }
});

it.each([0, 1, 2, 3, 5])(
  "presses %i ms apart, and a pause among them, leave no tile undrawn",
  async (gap) => {
    const player = await Player.start("esp32-ili9341", { level: 0 });
    const hurry = (...buttons) =>
      player.do(
        [
          ...buttons.map((name) => `press ${name}, wait ${gap}`),
          ...buttons.map((name) => `release ${name}`),
        ].join(),
      );
    player.do("wait 400");
    hurry("y", "ok", "right").do(`wait ${200 - 2 * gap}`);
    // The path is erased at about this moment.
    hurry("left", "down").do("wait 600");
    const drawn = player.boardHash();
    expect(tilesOf(player.look().board)).toHaveLength(78);
    expect(player.boardHash()).toBe(drawn);

    player
      .do("tap y, wait 100, press menu, wait 50, press ok")
      .do(`wait ${gap}, release menu, release ok, wait 100`);
    expect(player.handheld.shows("Resume")).toBe(true);
    player.resume().do("wait 100, tap y, wait 100, tap ok, wait 600");
    const resumed = player.boardHash();
    expect(tilesOf(player.look().board)).toHaveLength(74);
    expect(player.boardHash()).toBe(resumed);
  },
);
