// What the model of time counts. test/chip/cost.test.js holds its times to the boards' own firmware.
import { describe, expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { Board } from "../../sim/board.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { counter, faultAfter, writeGame } from "../own/games.js";
import { play } from "../support/handheld.js";

function costOf(code, name = "pixljs") {
  const board = new Board(loadProfile(name), nodeRealm, 1);
  const cost = board.modelCost();
  board.storage.write(".bootcde", code);
  board.boot();
  expect(board.fault).toBeUndefined();
  return cost;
}
const workOf = (code, name) => costOf(code, name).work;

describe("the model of time", () => {
  it.each([
    ["for(var i=0;i<10;i++)f()", 10],
    ["var i=10;while(i--)if(i&1)f();else continue", 5],
    ["var i=3;do f();while(--i)", 3],
    ["for(var k in{a:1,b:2})k=='a'&&f()", 1],
    ["for(var i=0;i<4;i++)switch(i){case 0:f();case 1:f();break;default:i>2?f():0}", 4],
    ["for(var i=0;;i++){if(i>6)break;f()}", 7],
    ["try{f();throw 1;f()}catch(e){f()}", 2],
  ])("counts the calls that are made in %s", (code, calls) => {
    expect(workOf(`function f(){}${code}`).call).toBe(calls);
  });

  it("charges for code that is passed over, as after an early return", () => {
    const scanned = (rest) => workOf(`function f(a){if(a)return;${rest}}f(1);f(1);f(1)`).tokenScanned;
    // Each `a=a+1` has five tokens, which are also passed once as the function is made.
    expect(scanned("a=a+1;a=a+1") - scanned("a=a+1")).toBe(5 * 4);
  });

  it("charges more for a name that was declared later", () => {
    const passed = (name) => workOf(`var a,b,c,d;${name}`).namePassed;
    expect([passed("a"), passed("d")]).toEqual([0, 3]);
  });

  it("counts the pixels of an image that lie beside the screen, but not those below it", () => {
    const read = (x, y) =>
      workOf(`g.drawImage({width:16,height:8,buffer:"0123456789abcdef"},${x},${y})`).imagePixelRead;
    expect([read(0, 0), read(127, 0), read(0, 62), read(128, 0)]).toEqual([128, 128, 32, 0]);
  });

  it("gives an ESP32 40 µs for each SPI transaction, and the bytes' time at its rate", () => {
    const ms = (count) =>
      costOf(`SPI2.setup({baud:8e6});SPI2.write({data:"0123456789",count:${count}})`, "esp32-ili9341").ms;
    expect(ms(300) - ms(200)).toBeCloseTo(100 * (0.04 + 0.01));
  });

  it("changes no pixel and no byte on the bus", async () => {
    const steps = "tap left, tap ok, wait 1500, tap menu, reboot, tap ok, wait 900";
    const [plain, costed] = await Promise.all(
      [false, true].map((costed) => play("pixljs", { start: "modern", recorded: true, costed })),
    );
    expect(costed.do(steps).checksums).toEqual(plain.do(steps).checksums);
    expect(costed.cost.work.entry).toBeGreaterThan(100);
  });

  it("leaves an error its line", async () => {
    const games = writeGame("broken", { "index.ts": counter("", "act = (button) => [[1]][button + 9][0];") });
    const handheld = await play("esp32-ssd1306", { games, start: "broken", costed: true });
    expect(faultAfter(handheld, "tap left")).toMatch(/index\.ts:3: TypeError/);
  });
});
