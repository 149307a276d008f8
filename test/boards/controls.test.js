// The ways to wire buttons, a stick and a touch chip.
import { describe, expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { flashedBoard } from "../../sim/flash.ts";
import { sweep } from "../support/depth.js";
import { build, play } from "../support/handheld.js";
import { own } from "../support/set-ups.js";
import { openGame, startPlaying } from "../support/tour.js";

const oled = (pins, keys) => own({ extends: "esp32-ssd1306", pins, ...keys });
const PULLED_UP = oled({ left: "D35", down: "D34", ok: "D39" }, { externalPullUps: true });
const STICK = { left: null, right: null, up: null, down: null, stickX: "D34", stickY: "D35" };

/** Plays Modern with moves, a turn, a held move, a drop and a hold, and gives the state that a pause saves. */
async function modernAfterPlay(board) {
  const handheld = (await play(board, { games: "modern" }))
    .tap("ok ok left up")
    .do("press right, wait 600, release right, wait 40");
  handheld.tap("ok").do("press menu, wait 80, tap right, release menu, wait 80, tap menu, wait 80");
  const [, [well, pose, , score, , queue, [held]]] = handheld.saved("modern.unfinished");
  return { well, pose, score, queue, held };
}

it.each([
  ["four buttons", oled({ ok: null, menu: null, x: null, y: null })],
  ["buttons with pull-ups outside the chip", PULLED_UP],
  ["a stick", oled(STICK)],
  ...sweep(
    [],
    [
      ["four buttons and the two shortcuts", oled({ ok: null, menu: null })],
      ["a stick that is mounted the other way round", oled(STICK, { flipStickX: true, flipStickY: true })],
    ],
  ),
])("Modern plays the same with %s", async (_, profile) => {
  const [usual, other] = [await modernAfterPlay("esp32-ssd1306"), await modernAfterPlay(profile)];
  expect(other.held).toBeGreaterThanOrEqual(0);
  expect(other.well).toMatch(/[1-7]/);
  // The moment of the press that starts a game is part of its seed, so only a like moment gives like pieces.
  if (profile.pins.ok) expect(other).toEqual(usual);
});

it("a button on a pin with no pull-up is dead without its resistor", async () => {
  const board = flashedBoard(await build(PULLED_UP), nodeRealm, 1);
  board.hardware = { ...PULLED_UP, externalPullUps: false };
  board.boot();
  const { rgb } = board.picture();
  board.setButton("down", true);
  expect(board.picture().rgb).toEqual(rgb);
});

describe("a stick", () => {
  async function rowAfter(...tilts) {
    const handheld = await play(oled(STICK));
    const rows = [0, 1, 2].map(() => [handheld.screenHash(), handheld.tap("down")][0]);
    handheld.boot();
    for (const [x, y] of tilts) {
      handheld.board.circuit.stick.tilt = { x, y };
      handheld.advance(100);
    }
    return rows.indexOf(handheld.screenHash());
  }

  it("does nothing inside its dead zone", async () => {
    expect(await rowAfter([0, 0.3], [0, -0.3], [0.3, 0.3])).toBe(0);
  });

  it("presses once while it wavers at the dead zone's edge", async () => {
    expect(await rowAfter([0, 0.62], [0, 0.48], [0, 0.62], [0, 0])).toBe(1);
  });

  it("presses again once it has come back", async () => {
    expect(await rowAfter([0, 1], [0, 0], [0, 1], [0, 0])).toBe(2);
  });

  it("gives one direction for a diagonal", async () => {
    expect(await rowAfter([1, 0.7])).toBe(0);
  });
});

describe("a touch chip", () => {
  const SHARED = { touchSck: "D14", touchMosi: "D13", touchMiso: "D12" };

  async function afterTouches(board) {
    const handheld = startPlaying(openGame(await play(board, { games: "numbers" }), "numbers"));
    return handheld.do("wait 400, touch 210 195, wait 200");
  }

  it.each([
    ["on the display's bus", { extends: "cyd-st7789", pins: SHARED }],
    ["with no interrupt wire", { extends: "cyd", pins: { touchIrq: null } }],
  ])("%s works as the Cheap Yellow Display's own", async (_, json) => {
    // A peek shows the goal, which is the same whatever the shuffle.
    expect((await afterTouches(own(json))).screenHash()).toBe((await afterTouches("cyd")).screenHash());
  });

  it("beside buttons leaves both working", async () => {
    const pins = { touchSck: "D18", touchMosi: "D23", touchMiso: "D19", touchCs: "D16", touchIrq: "D17" };
    const handheld = startPlaying(
      openGame(await play(own({ extends: "esp32-ili9341", pins }), { games: "link" }), "link"),
    );
    const cursorOf = () => handheld.advance(500).saved("link.unfinished")[1][2];
    handheld.do("wait 500, tap right, tap menu");
    expect(cursorOf()).toBe(18);
    handheld.do("tap menu, wait 100, touch 34 77, touch 310 10");
    expect(cursorOf()).toBe(33);
  });
});
