import { expect, test } from "vitest";
import { choose } from "../../cli/testing/choose.ts";
import { readMenu } from "../../cli/testing/read-menu.ts";
import { FONT } from "../../cli/testing/read-screen.ts";
import { LiveBoard } from "../../sim/live/live-board.ts";
import { Shortcuts } from "../../sim/live/shortcuts.ts";
import { play } from "../support/handheld.js";
import { showsText } from "../support/read-screen.js";

const BOARDS = ["esp32-ili9341", "pico-ssd1306", "pixljs", "cyd", "banglejs2"];

async function boot(name, options = { start: "modern" }) {
  const { board } = await play(name, options);
  const live = new LiveBoard(board);
  return {
    live,
    take: () => new Shortcuts(live, FONT),
    shows: (text) => showsText(board.picture(), text),
    menu: () => readMenu(board.picture()),
    choose: (...rows) => rows.forEach((row) => choose(board, board.profile, row)),
  };
}

test.for(BOARDS)("on %s, a pause opens the pause menu, and a second leaves it open", async (name) => {
  const { take, shows } = await boot(name);
  for (let times = 0; times < 2; times++) {
    take().pause();
    expect(shows("Resume")).toBe(true);
  }
});

test.for(BOARDS)(
  "on %s, the wheel and the digits do nothing to a game, and let go of no key",
  async (name) => {
    const { live, take } = await boot(name);
    live.hold("key", "left");
    take().scroll("down");
    take().type("7");
    expect(live.recording.lines.filter((line) => !/^(wait|press left)/.test(line))).toEqual([]);
  },
);

test.for(["pico-ssd1306", "cyd", "banglejs2"])(
  "on %s, the wheel scrolls a menu and chooses nothing",
  async (name) => {
    const { take, menu } = await boot(name);
    take().pause();
    const view = () => [menu().selected.label, ...menu().rows.map(({ label }) => label)];
    const [, ...top] = view();
    const before = view();
    take().scroll("down");
    expect(view()).not.toEqual(before);
    take().scroll("up");
    expect(view().slice(1)).toEqual(top);
  },
);

test("on a touch board, Space resumes even when Resume is scrolled out of view", async () => {
  const { take, shows, menu } = await boot("cyd");
  take().pauseOrResume();
  for (let rows = 0; rows < 3; rows++) take().scroll("down");
  expect(shows("Paused")).toBe(true);
  take().pauseOrResume();
  expect(menu()).toBeUndefined();
});

test.for(BOARDS)("on %s, digits and Backspace type a deal's number", async (name) => {
  const { take, shows, choose, live } = await boot(name, {});
  choose("Modern", "Deal");
  for (const key of ["4", "7", "0", "Backspace", "1", "1"]) take().type(key);
  expect(shows("Deal: 4711")).toBe(true);
  take().pause();
  expect(shows("Deal: 4711")).toBe(true);
  if (!live.board.buttons.includes("down")) return;
  live.hold("Enter", "ok");
  live.letGo("Enter");
  live.pass(200);
  choose("Deal");
  expect(shows("Deal: 4711")).toBe(true);
});
