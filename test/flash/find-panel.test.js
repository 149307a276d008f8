import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { screenOf } from "../../firmware/boards/displays.ts";
import { wireCircuit } from "../../sim/circuit.ts";
import { QUESTIONS } from "../../toolchain/flasher/find-panel.ts";
import { FakeBoard } from "../flasher/fake-board.js";
import { installedOn } from "../flasher/fake-build.js";
import { scratchFolder } from "../support/command.js";
import { lookAt } from "../support/look-at-panel.js";
import { own } from "../support/set-ups.js";
import { arcade, expectFailure, expectSuccess, plugIn } from "./bench.js";

test("--find-panel ends with a profile, which the board keeps, and warns of a picture that no longer suits", async () => {
  const panel = {
    extends: "pico-ssd1306",
    display: "sh1106",
    rotate: 270,
    mirror: false,
    invert: false,
    address: "0x3D",
  };
  const { display, globals } = wireCircuit(own(panel), Date.now, () => {}, 1);
  const { board, port } = await plugIn(new FakeBoard({ hardware: globals }));
  const flash = ["flash", "--port", port, "--board", "pico-ssd1306"];
  expectSuccess(await arcade(flash));
  const stockShell = installedOn(board)["arcade.app.js"];

  const answer = lookAt(screenOf(own(panel)), () => display.picture());
  const lastAsked = (printed) =>
    Object.keys(QUESTIONS).sort(
      (a, b) => printed.lastIndexOf(QUESTIONS[b].text) - printed.lastIndexOf(QUESTIONS[a].text),
    )[0];
  const cwd = scratchFolder();
  const found = await arcade([...flash, "--find-panel"], {
    cwd,
    typed: (printed) => answer(lastAsked(printed)),
  });
  expect(found.stdout).toMatch(/made for another screen.*--picture default[^]*Started/);
  expect(JSON.parse(readFileSync(join(cwd, "my-panel.json")))).toEqual(panel);
  const foundShell = installedOn(board)["arcade.app.js"];
  expect(foundShell).not.toEqual(stockShell);

  for (const again of [[...flash, "--picture", "default"], flash.slice(0, 3)]) {
    const { stdout } = await arcade(again);
    expect(stdout).toContain("keeps the SH1106");
    expect(stdout).not.toContain("another screen");
    expect(installedOn(board)["arcade.app.js"]).toEqual(foundShell);
  }
});

test("--find-panel is refused with nobody to ask, and for a screen that is built in", async () => {
  expectFailure(await arcade(["flash", "--find-panel", "--board", "cyd"]), /Run it at a terminal/);
  expectFailure(await arcade(["flash", "--find-panel", "--board", "pixljs"]), /is built in/);
});
