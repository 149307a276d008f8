// The banglejs2 build on the watch's own firmware, beside the simulator.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { SHELL_FILE } from "../../toolchain/formats/image.ts";
import {
  readSaves,
  RELEASED_FILES,
  SAVE_FILES,
  WATCH_HALF_FILES,
} from "../../toolchain/formats/saves/stored.ts";
import { decodeStorageFile } from "../../toolchain/formats/storage-file.ts";
import { parseStep } from "../../toolchain/formats/script/parse.ts";
import { perform } from "../../sim/perform.ts";
import { Board } from "../../sim/board.ts";
import { dropUntilOver, hasEnded, GAMES, randomGesture, rowOf, startGame, tapOn } from "../bangle/menus.js";
import { appFolder } from "../bangle/app-folder.js";
import { counter, writeGame } from "../own/games.js";
import { build, Handheld } from "../support/handheld.js";
import { pixelAt, showsText } from "../support/read-screen.js";
import { storageOf } from "../support/releases.js";
import { seeded } from "../support/seeded.js";
import { Emulator } from "./bangle-emulator.js";

const { WEBIDE_DIR } = process.env;

const SEED = 7;
const SIZE = 176;
const USERS_TIMEOUT = 25;

let built;
let installed;

function act(player, steps) {
  for (const text of steps.split(",")) perform(player, parseStep(text, { buttons: ["menu"], touch: true }));
}

/** A watch with the app installed and these system settings, showing its clock. */
async function watchWith(settings = {}) {
  const watch = await Emulator.open(WEBIDE_DIR, installed);
  const changes = JSON.stringify({ timeout: USERS_TIMEOUT, ...settings });
  const merged = `Object.assign(require("Storage").readJSON("setting.json"), ${changes})`;
  watch.send(`require("Storage").writeJSON("setting.json", ${merged}); load()`);
  watch.advance(500);
  return watch;
}

const runningApp = (watch) => watch.evaluate("global.__FILE__");
const timeouts = (watch) =>
  watch.evaluate("[Bangle.getOptions().lockTimeout, Bangle.getOptions().backlightTimeout]");

/** A row of pixels through our icon: the one place in the launcher with green to the left of yellow. */
function findIcon(picture) {
  for (let y = 0; y < SIZE; y++)
    if (pixelAt(picture, 8, y) === 0x00ff00 && pixelAt(picture, 20, y) === 0xffff00) return y;
  return undefined;
}

/** From the clock: the button, a scroll down the launcher's list, and a tap on our icon. */
function launch(watch) {
  act(watch, "tap menu, wait 500, drag 90 170 90 30, wait 500");
  act(watch, `touch 90 ${findIcon(watch.picture())}, wait 200`);
}

function differingPixels(one, other) {
  let count = 0;
  for (let y = 0; y < SIZE; y++)
    for (let x = 0; x < SIZE; x++) count += pixelAt(one, x, y) !== pixelAt(other, x, y);
  return count;
}

/** The emulator and the simulator at the Start menu, given the same time, random numbers and inputs. */
class Twins {
  constructor(watch) {
    const dice = new Board(built.profile, nodeRealm, SEED);
    const rolls = Array.from({ length: 40 }, () => dice.nextRandom());
    watch.send(`E.hwRand = [].shift.bind(${JSON.stringify(rolls)})`);
    watch.printed = "";
    this.watch = watch;
    this.handheld = new Handheld(built, { seed: SEED });
    this.handheld.board.stall(watch.now);
    this.do("wait 0");
  }

  /** Compares the screens after each step. */
  do(steps) {
    for (const step of steps.split(",")) {
      // The emulator has no timer to lock it, so the simulator is kept awake.
      this.handheld.board.circuit.bangle.api().setLocked(false);
      this.handheld.do(step);
      act(this.watch, step);
      expect(this.watch.printed, step).toBe("");
      expect(differingPixels(this.watch.picture(), this.picture()), `after "${step}"`).toBe(0);
    }
    return this;
  }

  picture() {
    return this.handheld.picture();
  }

  shows(text) {
    return this.handheld.shows(text);
  }

  expectSameSaves() {
    const names = this.watch
      .evaluate('require("Storage").list()')
      .filter((name) => WATCH_HALF_FILES.includes(name));
    const files = new Map(names.map((name) => [name, this.watch.readFile(name)]));
    expect(readSaves(files)).toEqual(readSaves(this.handheld.board.storage.files));
  }
}

async function launched(settings) {
  const watch = await watchWith(settings);
  launch(watch);
  return new Twins(watch);
}

describe("on the Bangle.js 2 emulator", () => {
  beforeAll(async () => {
    built = await build("banglejs2");
    installed = await Emulator.open(WEBIDE_DIR);
    for (const { name, data } of built.files) installed.writeFile(name, data);
  });

  test.each(["release 1's files", "Arcade's log"])(
    "an author's app takes its game from %s, and quits to the clock with Arcade unharmed",
    async (source) => {
      const { files } = await appFolder({ games: writeGame("counter", { "index.ts": counter() }) });
      const watch = await watchWith();
      const clock = runningApp(watch);
      const start = (file) => (watch.send(`load("${file}")`), watch.advance(500));
      watch.writeFile(RELEASED_FILES[0], storageOf("c0c5684").get(RELEASED_FILES[0]));
      if (source === "Arcade's log") start(SHELL_FILE);
      for (const [name, data] of files) watch.writeFile(name, data);
      const tap = (label) => act(watch, `wait 500, touch 90 ${rowOf(watch.picture(), label)}, wait 500`);

      start("counter.app.js");
      tap("Resume");
      expect(showsText(watch.picture(), "Count 3")).toBe(true);
      act(watch, "wait 2000, tap menu, wait 500");
      tap("Quit");
      expect(runningApp(watch)).toBe(clock);
      launch(watch);
      tap("Classic");
      expect(showsText(watch.picture(), "Best 1300")).toBe(true);
      expect(watch.printed).not.toMatch(/error/i);
    },
  );

  test("the launcher shows the icon and starts the app, and the button goes back to the clock", async () => {
    const watch = await watchWith();
    const clock = runningApp(watch);
    launch(watch);
    expect(runningApp(watch)).toBe(SHELL_FILE);
    expect(showsText(watch.picture(), "Classic")).toBe(true);
    act(watch, "tap menu, wait 500");
    expect(runningApp(watch)).toBe(clock);
    expect(showsText(watch.picture(), "Classic")).toBe(false);
    expect(watch.printed).not.toMatch(/Uncaught|Error/);
  });

  test.each(GAMES)(
    "%s, its menus and its saves are the simulator's to the pixel and the byte",
    async (title) => {
      const twins = startGame(await launched(), title);
      const random = seeded(SEED);
      for (let step = 0; step < 60; step++) twins.do(randomGesture(random));
      tapOn(twins.do("tap menu"), "Controls");
      expect(twins.shows("Tap to go on")).toBe(true);
      // The menu keeps its place, where Resume may be out of view. The button resumes too.
      twins.do("wait 400, touch 90 90, tap menu");
      tapOn(twins.do("wait 1500, tap menu"), "Quit");
      expect(twins.shows("Classic")).toBe(true);
      twins.expectSameSaves();
    },
  );

  test.each(GAMES.slice(0, 3))("%s is the simulator's to its end", async (title) => {
    const twins = dropUntilOver(startGame(await launched(), title));
    expect(hasEnded(twins)).toBe(true);
    twins.expectSameSaves();
  });

  test("Link is the simulator's until its time is up", async () => {
    const twins = startGame(await launched(), "Link").do("wait 60000, wait 35000");
    expect(hasEnded(twins)).toBe(true);
  });

  test("the watch is lit and unlocked during play, and has the user's timeouts otherwise", async () => {
    const twins = await launched();
    const { watch } = twins;
    const users = [USERS_TIMEOUT * 1000, USERS_TIMEOUT * 1000];
    expect(timeouts(watch)).toEqual(users);
    watch.send("Bangle.setBacklight(false); Bangle.setLocked(false)");
    startGame(twins, "Silver");
    expect(timeouts(watch)).toEqual([0, 0]);
    expect(watch.evaluate("[Bangle.isLocked(), Bangle.isBacklightOn()]")).toEqual([false, true]);
    twins.do("tap menu");
    expect(timeouts(watch)).toEqual(users);
    twins.do("tap menu");
    watch.send("load()");
    expect(timeouts(watch)).toEqual(users);
  });

  test("a finger that was down when the watch locked chooses nothing, nor does the press that unlocks", async () => {
    const { watch } = await launched();
    const [classic, silver] = ["Classic", "Silver"].map((title) => rowOf(watch.picture(), title));
    act(watch, `finger 90 ${classic + 8}`);
    watch.send("Bangle.setLocked(true)");
    act(watch, `lift, tap menu, wait 300, touch 90 ${silver - 8}, wait 100`);
    // Classic would have started at once, with no such row.
    expect(showsText(watch.picture(), "Play")).toBe(true);
  });

  test("another app taking over in mid-game saves it, and it comes back paused", async () => {
    const twins = startGame(await launched(), "Silver").do("drag 90 40 90 120, wait 300");
    const { watch, handheld } = twins;
    watch.send("load()");
    handheld.board.exit();
    twins.expectSameSaves();
    launch(watch);
    act(watch, `touch 90 ${rowOf(watch.picture(), "Silver")}`);
    expect(showsText(watch.picture(), "Paused")).toBe(true);
  });

  test("the watch carries the saves of release 1 over by itself", async () => {
    const files = decodeStorageFile(
      readFileSync(new URL("../fixtures/storage-v1.json", import.meta.url), "utf8"),
    );
    const watch = await watchWith();
    watch.writeFile(RELEASED_FILES[0], files.get(RELEASED_FILES[0]));
    launch(watch);
    watch.advance(2000);
    const names = watch.evaluate('require("Storage").list()').filter((name) => SAVE_FILES.includes(name));
    expect(names).toEqual([WATCH_HALF_FILES[1]]);
    const upgraded = readSaves(new Map([[names[0], watch.readFile(names[0])]]));
    const asText = (saves) =>
      saves.map(({ game, part, payload }) => `${game} ${part} ${payload.toString("latin1").trim()}`).sort();
    expect(asText(upgraded)).toEqual(asText(readSaves(files)));
    expect(showsText(watch.picture(), "Classic")).toBe(true);
  });

  test("a fast load from the launcher leaves nothing of it behind", async () => {
    const watch = await watchWith();
    watch.send(`require("Storage").writeJSON("launch.json", { fullscreen: true }); load("launch.app.js")`);
    watch.advance(500);
    watch.send(`global.notReset = true; Bangle.load("${SHELL_FILE}")`);
    watch.advance(500);
    expect(watch.evaluate("global.notReset")).toBe(true);
    const twins = startGame(new Twins(watch), "Modern").do("touch 10 10, wait 15000, tap menu");
    expect(twins.shows("Paused")).toBe(true);
  });

  test.each([
    ["dark", { fg: 0xffff, bg: 0, fg2: 0xffff, bg2: 0x0007, fgH: 0xffff, bgH: 0x02f7, dark: true }],
    ["light", { fg: 0, bg: 0xffff, fg2: 0, bg2: 0xbfff, fgH: 0, bgH: 0x07ff, dark: false }],
  ])("the %s theme changes no pixel", async (_, theme) => {
    const twins = await launched({ theme });
    expect(twins.watch.evaluate("g.theme.dark")).toBe(theme.dark);
    for (const title of GAMES) tapOn(startGame(twins, title).do("touch 60 90, wait 300, tap menu"), "Quit");
  });

  test.each([1, 2, 3])(
    "on a screen turned %i quarters, the picture and the touches turn with it",
    async (rotate) => {
      const watch = await watchWith({ rotate });
      watch.quarterTurns = rotate;
      launch(watch);
      const twins = new Twins(watch);
      for (const title of GAMES)
        tapOn(startGame(twins, title).do("touch 60 90, drag 60 90 120 90, wait 300, tap menu"), "Quit");
      expect(twins.shows("Classic")).toBe(true);
    },
  );
});
