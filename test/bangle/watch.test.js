import { describe, expect, test } from "vitest";
import { bangleColour } from "../../sim/espruino/built-in-screen.ts";
import { RELEASED_FILES, WATCH_HALF_FILES } from "../../toolchain/formats/saves/stored.ts";
import { build, play } from "../support/handheld.js";
import { seeded } from "../support/seeded.js";
import { dropUntilOver, GAMES, randomGesture, rowOf, startGame, tapOn } from "./menus.js";

const LONG_ENOUGH_TO_LOCK = "wait 11000";

const isLocked = (watch) => watch.board.circuit.bangle.locked;
const optionsOf = (watch) => watch.board.circuit.bangle.api().getOptions();

describe("the lock", () => {
  test("is off during play, and the user's own in menus", async () => {
    const watch = await play("banglejs2");
    const users = optionsOf(watch);
    startGame(watch, "Silver").do(LONG_ENOUGH_TO_LOCK);
    expect(isLocked(watch)).toBe(false);
    expect(optionsOf(watch).backlightTimeout).toBe(0);
    watch.do(`tap menu, ${LONG_ENOUGH_TO_LOCK}`);
    expect(isLocked(watch)).toBe(true);
    expect(optionsOf(watch)).toEqual(users);
  });

  test("stays away through an ending, so that a record can be signed, until the watch is left alone", async () => {
    const watch = dropUntilOver(startGame(await play("banglejs2"), "Silver")).do(LONG_ENOUGH_TO_LOCK);
    expect([watch.shows("Game Over!"), isLocked(watch)]).toEqual([true, false]);
    expect(isLocked(watch.do("wait 200000"))).toBe(true);
  });

  test("comes back when a game is left alone, which pauses", async () => {
    const watch = startGame(await play("banglejs2"), "Numbers").do("wait 200000");
    expect(watch.shows("Paused")).toBe(true);
    expect(isLocked(watch)).toBe(true);
  });

  test("comes back after a fault in play", async () => {
    const watch = await play("banglejs2", { start: "silver" });
    watch.board.clock.add(() => JSON.parse("{"), 1, [], false);
    watch.board.advance(11000);
    expect(watch.shows("Sorry, a fault")).toBe(true);
    expect(isLocked(watch)).toBe(true);
  });

  test("keeps touches out, and the press that ends it does nothing else", async () => {
    const watch = (await play("banglejs2", { start: "silver" })).do(`tap menu, ${LONG_ENOUGH_TO_LOCK}`);
    expect(tapOn(watch, "Resume").do("tap menu").shows("Paused")).toBe(true);
    expect(tapOn(watch, "Resume").shows("Paused")).toBe(false);
  });

  test("does not leave a resting finger to choose its row at the next tap", async () => {
    const watch = (await play("banglejs2", { start: "silver" })).do("tap menu");
    const newGame = rowOf(watch.picture(), "New game");
    watch.do(`finger 90 ${newGame}, ${LONG_ENOUGH_TO_LOCK}, lift, tap menu, touch 90 ${newGame + 16}`);
    expect(watch.shows("Flick down")).toBe(true);
  });
});

describe("leaving the app", () => {
  test("in mid-game saves what pausing would, and draws nothing", async () => {
    const [left, paused] = await Promise.all([1, 2].map(() => play("banglejs2", { start: "silver" })));
    paused.do("drag 90 40 90 120, wait 300, press menu");
    left.do("drag 90 40 90 120, wait 300");
    const { g } = left.board.circuit.display;
    left.board.exit();
    expect(g.getModified(true)).toBeUndefined();
    expect(left.saved("silver.unfinished")).toBeTruthy();
    expect(left.saved("silver.unfinished")).toEqual(paused.saved("silver.unfinished"));
    expect(left.shows("Paused")).toBe(true);
  });

  test("is what the button does in the list of games", async () => {
    const watch = await play("banglejs2");
    const { clock } = watch.board;
    watch.do("tap menu");
    // The simulator has no clock app to go to, and starts ours afresh.
    expect(watch.board.clock).not.toBe(clock);
  });
});

test("the build is an app with no boot file, and its .info accounts for every file", async () => {
  const { files } = await build("banglejs2");
  const names = files.map(({ name }) => name);
  const info = JSON.parse(files.at(-1).data);
  expect(names.filter((name) => !name.startsWith("arcade.") || name.includes("boot"))).toEqual([]);
  expect(`${info.files},${info.data}`.split(",").sort()).toEqual(
    [...names, ...WATCH_HALF_FILES, ...RELEASED_FILES].sort(),
  );
  expect(names).toEqual(expect.arrayContaining([info.src, info.icon]));
});

test.each(GAMES)("%s and its menus use no colour that the screen would dither", async (title) => {
  const watch = await play("banglejs2");
  const colours = new Set();
  watch.board.onBus = (rows) => {
    const bytes = Buffer.from(rows);
    for (let at = 0; at < bytes.length; at += 2) colours.add(bytes.readUInt16BE(at));
  };
  const random = seeded(3);
  startGame(watch, title);
  for (let step = 0; step < 40; step++) watch.do(randomGesture(random));
  tapOn(watch.do("tap menu"), "Controls");
  const shades = (colour) =>
    new Set([0, 1, 2, 3].map((place) => bangleColour(colour, place & 1, place >> 1)));
  expect(colours.size).toBeGreaterThan(2);
  expect([...colours].filter((colour) => shades(colour).size > 1)).toEqual([]);
});
