// Pixl.js has 7.5 KB of stack, and each nested call takes about half a kilobyte of it.
import { expect, it, onTestFinished, vi } from "vitest";
import { Graphics } from "../../sim/espruino/graphics.ts";
import { build } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { gamesWith, rollOver, tour } from "../support/tour.js";

const MOST_NESTED_CALLS = 11;

it.each(GAMES)("%s draws on Pixl.js from no deeper than its stack allows", async (game) => {
  const { stackTraceLimit, prepareStackTrace } = Error;
  onTestFinished(() => {
    Object.assign(Error, { stackTraceLimit, prepareStackTrace });
    vi.restoreAllMocks();
  });
  Error.stackTraceLimit = 40;
  const { scripts } = await build("pixljs", gamesWith("pixljs", game));
  Error.prepareStackTrace = (_, frames) =>
    frames.filter((frame) => frame.getScriptNameOrSourceURL() in scripts).length;
  const { setColor } = Graphics.prototype;
  let deepest = 0;
  vi.spyOn(Graphics.prototype, "setColor").mockImplementation(function (colour) {
    deepest = Math.max(deepest, new Error().stack);
    return setColor.call(this, colour);
  });
  await tour("pixljs", game);
  await rollOver("pixljs", game);
  expect(deepest).toBeGreaterThan(5);
  expect(deepest).toBeLessThanOrEqual(MOST_NESTED_CALLS);
});
