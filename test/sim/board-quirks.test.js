// What the firmware does at boot about the faults of a board's own firmware.
import { expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { Board } from "../../sim/board.ts";
import { play } from "../support/handheld.js";

it("takes the screen away from Pixl.js's console", async () => {
  const { board } = await play("pixljs");
  expect(board.circuit.globals["\xff"]).toEqual({});
});

it("keeps a Pico's hardware timer busy on no pin that can be wired", async () => {
  const { byName } = (await play("pico-ssd1306")).board.circuit.pins;
  const pulsed = Object.values(byName).filter(({ hertz }) => hertz);
  expect(pulsed).toMatchObject([{ name: "BTN1", mode: "input_pulldown", hertz: 0.01 }]);
});

it.each([
  ["analogWrite(BTN1,0.5,{freq:1,forceSoft:true})", /driven against its button/],
  ['pinMode(BTN1,"input_pulldown");analogWrite(BTN1,0.5,{freq:1})', /no hardware PWM/],
])("refuses %s on a Pico", (code, message) => {
  const board = new Board(loadProfile("pico-ssd1306"), nodeRealm, 1);
  board.storage.write(".bootcde", code);
  board.boot();
  expect(board.fault.message).toMatch(message);
});
