import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterEach, expect, test, vi } from "vitest";
import { RealTime } from "../../sim/live/real-time.ts";
import { watchSources } from "../../cli/play/watch.ts";
import * as paths from "../../toolchain/paths.ts";
import { showsText } from "../support/read-screen.js";
import { scratchFolder } from "../support/command.js";
import { pixelsOf, RED_PICTURE, replay, startSession } from "../support/session.js";

/** Gives the folder in which each board's saves are kept for the rest of this test. */
function useScratchHome() {
  const folder = scratchFolder();
  vi.spyOn(paths, "defaultStorageFile").mockImplementation((name) => join(folder, `${name}.json`));
  return folder;
}

/** The command line's tests build this too. */
const TETRIS_ALONE = { board: "pico-ssd1306", games: "tetris" };

const useFakeTime = () => vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
afterEach(() => vi.useRealTimers());

async function running(options) {
  const session = await startSession(options);
  useFakeTime();
  session.setSeen(true);
  return session;
}

function tap(session, ...buttons) {
  for (const button of buttons) {
    session.hold("key", button);
    vi.advanceTimersByTime(37);
    session.letGo("key");
    vi.advanceTimersByTime(61);
  }
}

const screenOf = (session) => Buffer.from(session.picture().rgb);
const isPaused = (session) => showsText(session.picture(), "Paused");

test.for(["esp32-ssd1306", "pixljs", "cyd", "banglejs2"])(
  "a game played on %s from old saves, with a power cut, replays to the same pixels",
  async (board) => {
    const session = await running({ board, start: "modern", seed: undefined });
    const { buttons, profile } = session.status;
    function playAWhile() {
      for (let turn = 0; turn < 6; turn++) {
        if (buttons.includes("ok")) tap(session, turn % 2 ? "left" : "right", "up", "ok");
        for (const at of profile.touch ? [{ x: 100, y: 60 }, { x: 60 + turn * 15, y: 170 }, undefined] : []) {
          session.setFinger(at);
          vi.advanceTimersByTime(90);
        }
      }
    }
    function touch(x, y) {
      session.setFinger({ x, y });
      session.setFinger();
      vi.advanceTimersByTime(100);
    }
    playAWhile();
    if (board === "cyd") touch(310, 10);
    else tap(session, "menu");
    await session.rebuild();
    expect(isPaused(session)).toBe(true);
    session.pullBattery();
    playAWhile();

    const script = session.script().data;
    expect((await replay(script)).equals(screenOf(session))).toBe(true);
  },
);

const LEAVINGS = {
  "a rebuild": (session) => session.rebuild(),
  "a new picture": (session) => session.usePicture({ name: "mine.svg", data: Buffer.from(RED_PICTURE) }),
  "a visit to another board": async (session) => {
    const { name } = session.status.profile;
    await session.switchBoard("pico-ssd1306");
    await session.switchBoard(name);
  },
  "the last page's closing": (session) => {
    session.setSeen(false);
    session.pullBattery();
  },
};

test.for(
  ["esp32-ssd1306", "pixljs", "cyd", "banglejs2"].flatMap((board) =>
    Object.keys(LEAVINGS).map((way) => [board, way]),
  ),
)("on %s, a running game outlasts %s, and a paused one stays paused", async ([board, way]) => {
  const session = await running({ board, start: board === "pixljs" ? "picture" : "modern" });
  for (let round = 0; round < 2; round++) {
    vi.advanceTimersByTime(1500);
    await LEAVINGS[way](session);
    expect(isPaused(session)).toBe(true);
  }
});

test("the battery saves nothing, and a save for a hidden page replays", async () => {
  const session = await running({ board: "esp32-ssd1306", start: "modern" });
  tap(session, "ok");
  session.pullBattery();
  expect(isPaused(session)).toBe(false);
  await LEAVINGS["the last page's closing"](session);
  expect((await replay(session.script().data)).equals(screenOf(session))).toBe(true);
});

test("--picture goes on the first board only", async () => {
  const home = useScratchHome();
  const picture = join(home, "red.svg");
  writeFileSync(picture, RED_PICTURE);
  const session = await running({ board: "esp32-ssd1306", start: "modern", picture, storage: undefined });
  await session.switchBoard("pico-ssd1306");
  const keepsPicture = (board) =>
    readFileSync(join(home, `${board}.json`), "utf8").includes("arcade.picture");
  expect(["esp32-ssd1306", "pico-ssd1306"].map(keepsPicture)).toEqual([true, false]);
});

test("Menu pauses on a board that has only a drawn pause button", async () => {
  const session = await running({ board: "cyd", start: "modern" });
  tap(session, "menu");
  expect(isPaused(session)).toBe(true);
});

test("a storage file that cannot be written is a problem until it can", async () => {
  const folder = join(scratchFolder(), "saves");
  const session = await running({
    board: "esp32-ssd1306",
    start: "modern",
    storage: join(folder, "mine.json"),
  });
  renameSync(folder, `${folder}.away`);
  tap(session, "ok", "menu");
  expect(session.status.problem).toMatch(/^Cannot write .*mine\.json/);
  renameSync(`${folder}.away`, folder);
  tap(session, "menu", "ok", "menu");
  expect(session.status.problem).toBeUndefined();
});

test("a Bangle.js app that is left starts again, and that replays too", async () => {
  const session = await running({ board: "banglejs2" });
  const menu = screenOf(session);
  tap(session, "menu", "menu");
  expect(screenOf(session).equals(menu)).toBe(true);
  expect((await replay(session.script().data)).equals(menu)).toBe(true);
});

test("a replay leaves the file of --storage alone", async () => {
  const session = await running({ board: "esp32-ssd1306", start: "modern" });
  tap(session, "ok", "menu");
  const storage = join(scratchFolder(), "mine.json");
  await replay("shot a.png", { storage });
  const before = readFileSync(storage, "utf8");
  await replay(session.script().data, { storage });
  expect(readFileSync(storage, "utf8")).toBe(before);
});

test.for([
  ["file .bootcde AAAA", /line 1: "file" takes one of arcade.log/],
  ["file arcade.saves AAAA\nbegin {}", /line 2: the lines for arcade.saves above are damaged/],
  ['begin {"seed":"x"}', /line 1: write "begin" with some of board/],
  ['begin {"board":"gameboy"}', /line 1: .*gameboy/],
])("the script %j is refused by its line", async ([script, message]) => {
  await expect(replay(script)).rejects.toThrow(message);
});

test("each board keeps its own saves, between switches and between runs", async () => {
  useScratchHome();
  const options = { board: "esp32-ssd1306", start: "modern", storage: undefined };
  const session = await running(options);
  tap(session, "ok", "menu");
  await session.switchBoard("pixljs");
  expect([session.status.profile.name, isPaused(session)]).toEqual(["pixljs", false]);
  await session.switchBoard("esp32-ssd1306");
  expect(isPaused(session)).toBe(true);
  session.close();
  expect(isPaused(await startSession(options))).toBe(true);
});

test("a second simulator of one board keeps its saves apart, and says so", async () => {
  useScratchHome();
  const options = { board: "esp32-ssd1306", start: "modern", storage: undefined };
  await startSession(options);
  expect((await startSession(options)).status.saves).toMatch(/^Another simulator.*esp32-ssd1306\.2\.json/);
});

test("a file given to --storage is not shared with a second simulator or another board", async () => {
  const storage = join(scratchFolder(), "mine.json");
  const session = await running({ board: "esp32-ssd1306", start: "modern", storage });
  await session.switchBoard("pixljs");
  const before = readFileSync(storage, "utf8");
  tap(session, "ok", "menu");
  expect(readFileSync(storage, "utf8")).toBe(before);
  await expect(startSession({ storage })).rejects.toThrow(/in use by another simulator/);
});

test("a picture that is handed in outlasts a rebuild, and goes with the script", async () => {
  const session = await running({ start: "picture" });
  const usual = screenOf(session);
  await session.usePicture({ name: "mine.svg", data: Buffer.from(RED_PICTURE) });
  await session.rebuild();
  expect(screenOf(session).equals(usual)).toBe(false);
  expect((await replay(session.script().data)).equals(screenOf(session))).toBe(true);
});

test.for([
  [{}, /^notes.txt is not a picture/],
  [TETRIS_ALONE, /no sliding puzzle.*--games/],
])("with %j, a picture that cannot be used is named, and the game goes on", async ([options, message]) => {
  const session = await running({ board: "esp32-ssd1306", start: "modern", ...options });
  tap(session, "ok");
  const before = screenOf(session);
  const notice = once(session, "notice");
  await session.usePicture({ name: "notes.txt", data: Buffer.from("Buy batteries") });
  expect((await notice)[0]).toMatch(message);
  expect(screenOf(session).equals(before)).toBe(true);
});

test("time stands still while nobody sees the screen", async () => {
  const session = await running({ board: "esp32-ssd1306", start: "modern" });
  const before = screenOf(session);
  session.setSeen(false);
  vi.advanceTimersByTime(60_000);
  session.setSeen(true);
  vi.advanceTimersByTime(100);
  expect(screenOf(session).equals(before)).toBe(true);
  vi.advanceTimersByTime(2000);
  expect(screenOf(session).equals(before)).toBe(false);
});

test("an hour's sleep of the laptop passes as a tenth of a second", () => {
  useFakeTime();
  const pass = vi.fn();
  const time = new RealTime(pass);
  time.setRunning(true);
  vi.spyOn(performance, "now").mockReturnValueOnce(performance.now() + 3_600_000);
  time.catchUp();
  expect(pass.mock.calls).toEqual([[100]]);
});

test("the meters move in a game and rest in its pause menu", async () => {
  const session = await running({ board: "esp32-ssd1306", start: "silver" });
  const readings = [];
  session.on("meters", (reading) => readings.push(reading));
  vi.advanceTimersByTime(1100);
  expect(readings.at(-1).busBytesPerSecond).toBeGreaterThan(0);
  expect(readings.at(-1).wakeUpsPerSecond).toBeGreaterThan(0);
  tap(session, "menu");
  vi.advanceTimersByTime(2000);
  expect(readings.at(-1)).toMatchObject({ busBytesPerSecond: 0, wakeUpsPerSecond: 0 });
});

test("a GIF starts on the screen as it was, keeps real time, and ends itself after 30 s", async () => {
  const session = await running({ board: "esp32-ssd1306", start: "classic" });
  const first = screenOf(session);
  const saved = new Promise((resolve) => session.on("film", resolve));
  await session.toggleFilming();
  vi.advanceTimersByTime(31_000);
  const { data } = await saved;
  const { delay } = await sharp(data, { animated: true }).metadata();
  expect(delay.length).toBeGreaterThan(20);
  expect(delay.reduce((sum, ms) => sum + ms) / 1000).toBeCloseTo(30, 0);
  expect((await pixelsOf(data)).equals(first)).toBe(true);
  expect(session.status.filming).toBe(false);
});

test("watching reports each change of a file once", () => {
  useFakeTime();
  const file = join(scratchFolder(), "mine.json");
  const onChange = vi.fn();
  watchSources(paths.PACKAGE_ROOT, { picture: file }, onChange);
  vi.advanceTimersByTime(500);
  expect(onChange).not.toHaveBeenCalled();
  writeFileSync(file, "{}");
  vi.advanceTimersByTime(1000);
  expect(onChange).toHaveBeenCalledOnce();
});
