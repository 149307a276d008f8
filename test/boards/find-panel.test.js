// The guided check against each simulated module, with a player who answers from what the screen shows.
import { expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { DISPLAYS, screenOf } from "../../firmware/boards/displays.ts";
import { wireCircuit } from "../../sim/circuit.ts";
import { toBytes, toText } from "../../sim/espruino/bytes.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { findPanel } from "../../toolchain/flasher/find-panel.ts";
import { asKept } from "../../toolchain/flasher/kept-panel.ts";
import { thinned } from "../support/depth.js";
import { lookAt } from "../support/look-at-panel.js";
import { own } from "../support/set-ups.js";

/** `log` gets each line that goes to the board, and each question. */
function check(wired, hardware, log = []) {
  let now = 0;
  const { display, globals } = wireCircuit(
    hardware,
    () => now,
    () => {},
    1,
  );
  const realm = nodeRealm();
  display.reportsStrayPixels = false;
  Object.assign(realm.global, globals, { atob, E: { toString: (data) => toText(toBytes(data)) } });
  const prompt = { evaluate: async (code) => ((now += 200), log.push(code), realm.evaluate(code)) };
  const answer = lookAt(screenOf(hardware), () => display.picture());
  return findPanel(prompt, wired, (question) => (log.push(question), answer(question)));
}

const panelOf = (profile) => ({
  display: profile.display,
  screen: screenOf(profile),
  ...Object.fromEntries(["rotate", "mirror", "bgr", "invert"].map((key) => [key, profile[key] || 0])),
  offset: profile.offset,
  address: profile.address ?? 0x3c,
});

const MOUNTINGS = [0, 90, 180, 270].flatMap((rotate) => [false, true].map((mirror) => ({ rotate, mirror })));
const COLOURINGS = [false, true].flatMap((bgr) => [false, true].map((invert) => ({ bgr, invert })));
const SPI_MODULES = [
  { display: "ili9341" },
  { display: "st7789" },
  { display: "st7789", size: "240x240", pins: { cs: null } },
  { display: "st7789", size: "240x135" },
  { display: "st7735" },
  { display: "st7735", size: "128x128" },
  { display: "st7735", offset: [2, 1] },
];
const I2C_MODULES = [{}, { display: "sh1106" }, { address: "0x3D" }];

const VARIANTS = [
  ...SPI_MODULES.flatMap((module) =>
    MOUNTINGS.flatMap((mounting) =>
      COLOURINGS.map((colours) => ({ extends: "esp32-ili9341", ...module, ...mounting, ...colours })),
    ),
  ),
  ...I2C_MODULES.flatMap((module) =>
    MOUNTINGS.map((mounting) => ({ extends: "pico-ssd1306", ...module, ...mounting })),
  ),
];

it.each(thinned(VARIANTS, 3))("finds %j", async (json) => {
  const found = asKept(await check(loadProfile(json.extends), own(json)), STOCK_PROFILES);
  expect(panelOf(found)).toEqual(panelOf(own(json)));
});

it.each(["ili9341", "st7789"])("an %s gets its settings only for the last picture", async (display) => {
  const log = [];
  await check(loadProfile("esp32-ili9341"), own({ extends: "esp32-ili9341", display, invert: true }), log);
  const sends = (lines, [code, ...parameters]) =>
    lines.join().includes(`write(${code},D27),SPI2.write(${parameters})`);
  const known = log.indexOf("flipped");
  const settings = [...DISPLAYS.ili9341.startUp, ...DISPLAYS.st7789.startUp];
  expect(settings.filter((setting) => sends(log.slice(0, known), setting))).toEqual([]);
  expect(settings.filter((setting) => sends(log.slice(known), setting))).toEqual(DISPLAYS[display].startUp);
});

it("keeps the user's own pins in the profile that it ends with", async () => {
  const json = { extends: "cyd", pins: { piezo: "D22", touchIrq: null } };
  const found = asKept(await check(own(json), own({ ...json, display: "st7789" })), STOCK_PROFILES);
  expect(found).toMatchObject({ base: "cyd", display: "st7789", pins: own(json).pins });
});

it.each([
  ["esp32-ili9341", { dc: "D16" }, /If it is white, check CS, RESET, DC/],
  ["esp32-ssd1306", { scl: "D21", sda: "D22" }, /No display answers on D22 and D21.*not swapped/],
])("on %s names what to check when the wiring is wrong", async (board, pins, message) => {
  await expect(check(loadProfile(board), own({ extends: board, pins }))).rejects.toThrow(message);
});
