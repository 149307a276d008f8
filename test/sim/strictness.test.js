// The simulator must fail where a board would.
import { describe, expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { SHELL_FILE } from "../../toolchain/formats/image.ts";
import { flashedBoard } from "../../sim/flash.ts";
import { Board } from "../../sim/board.ts";
import { Storage } from "../../sim/espruino/storage.ts";
import { build } from "../support/builds.js";

function faultOf(board, code) {
  const simulated = new Board(loadProfile(board), nodeRealm, 1);
  simulated.storage.write(".bootcde", code);
  simulated.boot();
  return simulated.fault?.message;
}

async function pictureWith(board, text, replacement) {
  const built = await build(board);
  const shell = built.files.find(({ name }) => name === SHELL_FILE);
  const data = Buffer.from(shell.data.toString("latin1").replace(text, replacement), "latin1");
  expect(data).not.toEqual(shell.data);
  const files = built.files.map((file) => (file === shell ? { ...file, data } : file));
  const simulated = flashedBoard({ ...built, files }, nodeRealm, 1);
  simulated.boot();
  expect(simulated.fault).toBeUndefined();
  return simulated.picture().rgb;
}

describe("the simulator", () => {
  const WATCH = '{edge:"both",debounce:0,repeat:true}';

  it.each([
    ["pixljs", 'g.setFont("6x8")', /setFont is not a function/],
    ["pixljs", 'g.drawString("a",0,0)', /built-in fonts/],
    ["pixljs", 'g.drawImage("\\x01\\x01\\x04\\0",0,0)', /no default palettes/],
    ["pixljs", 'g.drawImage("\\x01\\x01\\x01\\0",0,0,{scale:2})', /just under a power of two/],
    ["pixljs", "Math.imul(1,2)", /not a function/],
    ["pixljs", 'console.log("hello")', /console is not defined/],
    ["pixljs", "clearTimeout(undefined)", /not allowed/],
    ["pico-ssd1306", "g.flip()", /g is not defined/],
    ["pico-ssd1306", "digitalWrite(D5,1)", /D5 is not defined/],
    ["pico-ssd1306", "I2C3.setup({scl:B4,sda:A8});I2C3.writeTo(60,0,175)", /Timeout on I2C/],
    [
      "pico-ssd1306",
      `setWatch(Object,A5,${WATCH});setWatch(Object,B5,${WATCH})`,
      /Unable to set watch on B5/,
    ],
    ["esp32-ili9341", `setWatch(Object,D12,${WATCH})`, /Unable to set watch on D12/],
    ["esp32-ili9341", "setWatch(Object,D13,{})", /state an edge/],
  ])("on %s throws at %s", (board, code, message) => {
    expect(faultOf(board, code)).toMatch(message);
  });

  it.each([
    ["the clock on another pin", "esp32-ili9341", "sck:D18", "sck:D17"],
    ["no wake command", "esp32-ili9341", ",17,D27)", ",D27)"],
    ["the chip not selected", "esp32-ili9341", "digitalWrite(D5,0)", "0"],
    ["no display-on command", "pico-ssd1306", /0,175\)/g, "0,174)"],
  ])("shows a blank screen for %s", async (_, board, text, replacement) => {
    expect((await pictureWith(board, text, replacement)).some(Boolean)).toBe(false);
  });

  it("has a Storage that loses the old file when the new one does not fit, and writes no byte twice", () => {
    const storage = new Storage(100);
    storage.write("a", "12", 0, 8);
    expect(() => storage.write("a", "3", 1)).toThrow(/already written/);
    expect(() => storage.write("a", "x".repeat(100))).toThrow(/Unable to find or create/);
    expect(storage.read("a")).toBeUndefined();
  });
});
