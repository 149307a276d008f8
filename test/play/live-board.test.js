import { expect, test } from "vitest";
import { LiveBoard } from "../../sim/live/live-board.ts";
import { play } from "../support/handheld.js";

/** A live board, and a twin to be played by script. */
async function twins(board, options = { start: "modern" }) {
  const [played, twin] = [await play(board, options), await play(board, options)];
  return { live: new LiveBoard(played.board), played, twin };
}

test.for(["esp32-ili9341", "pixljs"])("on %s, taps that take no time each count once", async (board) => {
  const { live, played, twin } = await twins(board);
  for (const button of ["left", "left", "left", "up", "right", "ok"]) {
    live.hold("key", button);
    live.letGo("key");
  }
  live.pass(480);
  expect(played.screenHash()).toBe(twin.tap("left left left up right ok").screenHash());
});

test("a button stays down until the last of its keys is let go", async () => {
  const { live } = await twins("esp32-ssd1306");
  live.hold("Space", "menu");
  live.hold("Escape", "menu");
  live.letGo("Space");
  live.pass(50);
  live.letGo("Escape");
  expect(live.recording.lines).toEqual(["press menu", "wait 50", "release menu"]);
});

test("on Pixl.js, OK works while Left, which is half of it, is held", async () => {
  const { live, played, twin } = await twins("pixljs");
  live.hold("ArrowLeft", "left");
  live.pass(100);
  live.hold("Enter", "ok");
  live.pass(100);
  expect(played.screenHash()).toBe(
    twin.do("press left, wait 100, release left, wait 20, tap ok").screenHash(),
  );
});

test.for(["cyd", "banglejs2"])("on %s, a click that takes no time is a touch", async (board) => {
  const { live, played, twin } = await twins(board);
  const before = played.screenHash();
  live.setFinger({ x: 150, y: 120 });
  live.setFinger();
  live.pass(80);
  expect(played.screenHash()).toBe(twin.do("touch 150 120").screenHash());
  expect(played.screenHash()).not.toBe(before);
});

test("a fast mouse does not leave the finger behind", async () => {
  const { live } = await twins("cyd");
  for (let x = 100; x <= 200; x++) live.setFinger({ x, y: 100 });
  live.setFinger();
  live.pass(45);
  expect(live.recording.lines.slice(-3)).toEqual(["finger 200 100", "wait 15", "lift"]);
});

test("pulling the battery lets go of every button", async () => {
  const { live } = await twins("esp32-ssd1306");
  live.hold("key", "left");
  live.pullBattery();
  expect(live.held).toEqual([]);
});
