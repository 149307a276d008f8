import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import { wireCircuit } from "../../sim/circuit.ts";
import { flashedBoard } from "../../sim/flash.ts";
import { QUESTIONS } from "../../toolchain/flasher/find-panel.ts";
import { FakeBoard } from "../flasher/fake-board.js";
import { byName, installedOn } from "../flasher/fake-build.js";
import { build } from "../support/builds.js";
import { lookAt } from "../support/look-at-panel.js";
import { own } from "../support/set-ups.js";
import { eventually } from "./browser.js";
import { hostSite, SITE_BOARDS } from "./site.js";
import { openInstaller } from "./stand-ins.js";

const site = hostSite("--board", SITE_BOARDS);
const PICO = /Pico.*SSD1306/;
const INSTALLED = /^The games are installed, verified and started/;

describe("the guided check", () => {
  async function check(title, panel) {
    const hardware = own(panel);
    const { display, globals } = wireCircuit(hardware, Date.now, () => {}, 1);
    const board = new FakeBoard({ id: hardware.chip, hardware: globals });
    const installer = await openInstaller(site, title, board);
    const { page, click } = installer;
    const look = lookAt(screenOf(hardware), () => display.picture());
    const downloads = [];
    page.on("download", (file) => downloads.push(file));
    await click("Check the screen");
    for (let question; question !== "right";) {
      const asked = await page.locator("#install-question:visible legend").textContent();
      question = Object.keys(QUESTIONS).find((key) => QUESTIONS[key].text === asked);
      await click(QUESTIONS[question].answers[await look(question)]);
    }
    return { ...installer, board, hardware, downloads };
  }

  it.each([
    [/Yellow/, { extends: "cyd", display: "st7789", rotate: 180, bgr: true, invert: true }],
    [/ESP32.*ILI9341/, { extends: "esp32-ili9341", mirror: true, bgr: false }],
    [PICO, { extends: "pico-ssd1306", display: "sh1106", rotate: 180, address: "0x3D" }],
  ])("installs games that suit the panel of %s, now and the next time", async (title, panel) => {
    const { board, hardware, outcome, press } = await check(title, panel);
    expect(await outcome()).toMatch(INSTALLED);
    const installed = installedOn(new FakeBoard({ like: board }));
    expect(await press("Install")).toMatch(INSTALLED);
    expect(installedOn(board)).toEqual(installed);

    const reference = await build(hardware);
    const pictureOf = (files) => {
      const image = { ...reference, files: reference.files.map(({ name }) => ({ name, data: files[name] })) };
      const simulated = flashedBoard(image, nodeRealm, 1);
      simulated.boot();
      return simulated.picture();
    };
    expect(new Set(pictureOf(installed).rgb).size).toBeGreaterThan(1);
    expect(pictureOf(installed)).toEqual(pictureOf(byName(reference.files)));
  });

  it("gives a profile and the command for a screen of another shape", async () => {
    const panel = { extends: "pico-ssd1306", rotate: 90 };
    const { downloads, outcome, board } = await check(PICO, panel);
    expect(await outcome()).toMatch(/flash --board my-panel.json/);
    await eventually(() => downloads.length).toBe(1);
    expect(JSON.parse(readFileSync(await downloads[0].path()))).toMatchObject(panel);
    expect(board.changes).toEqual([]);
  });
});
