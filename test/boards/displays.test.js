// Each controller, turn and mounting must give the same picture, and a wrong one must not.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { otherPanels } from "../../cli/site/builds.ts";
import { DISPLAYS } from "../../firmware/boards/displays.ts";
import { Tft } from "../../sim/chips/tft.ts";
import { flashedBoard } from "../../sim/flash.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { PICTURE_FILE } from "../../toolchain/formats/image.ts";
import { longSweep, SEED, sweep } from "../support/depth.js";
import { build, Handheld, play } from "../support/handheld.js";
import { GAMES, randomInput } from "../support/random-input.js";
import { seeded } from "../support/seeded.js";
import { TESTED_SIZES, own } from "../support/set-ups.js";
import { openGame, startPlaying, stripedPicture } from "../support/tour.js";

const spi = (keys) => own({ extends: "esp32-ili9341", ...keys });
const i2c = (keys) => own({ extends: "esp32-ssd1306", ...keys });

/** Each profile costs a compilation of the shell, so a quick run has only the first few of these cases. */
const firstOf = (count, cases) => sweep(cases.slice(0, count), cases);

/** Modern in play uses sprites, tiles and text. Picture uses `paint`. */
async function screensOf(profile) {
  const handheld = await play(profile, { games: "modern,picture", files: stripedPicture(profile) });
  const modern = startPlaying(openGame(handheld, "modern")).tap("ok left up").advance(1100).screenHash();
  return [modern, startPlaying(openGame(handheld.boot(), "picture")).screenHash()];
}

describe("the same size of screen shows the same pixels", () => {
  const square = { display: "st7789", size: "240x240" };
  it.each(
    firstOf(2, [
      [spi({}), spi({ display: "st7789", pins: { cs: null } })],
      [i2c({}), i2c({ display: "sh1106", address: "0x3D", rotate: 180 })],
      [spi({ rotate: 90 }), spi({ display: "st7789", rotate: 270, mirror: true })],
      [spi(square), spi({ ...square, rotate: 90 })],
      [spi(square), spi({ ...square, rotate: 180, bgr: true })],
      [spi(square), spi({ ...square, rotate: 270, mirror: true })],
      [spi({ display: "st7735" }), spi({ display: "st7735", offset: [2, 1], rotate: 180 })],
      [i2c({ rotate: 90 }), i2c({ display: "sh1106", rotate: 270 })],
    ]),
  )("on any controller, however it is mounted (%#)", async (plain, other) => {
    expect(await screensOf(other)).toEqual(await screensOf(plain));
  });
});

const ONE_GAME = { games: "classic" };
const STRIP = { display: "st7789", size: "240x135" };
const TINY = { display: "st7735", size: "128x128" };

// The glass of these lies off the middle of the memory, so each flip has an offset of its own.
it.each(
  firstOf(1, [
    [TINY, { rotate: 270, mirror: true }],
    [TINY, { rotate: 90 }],
    [TINY, { rotate: 180 }],
    [STRIP, { rotate: 180 }],
    [{ ...STRIP, rotate: 90 }, { rotate: 270 }],
  ]),
)("%j shows the same pixels with %j", async (module, mounting) => {
  expect(await screensOf(spi({ ...module, ...mounting }))).toEqual(await screensOf(spi(module)));
});

it.each([
  ["ili9341", "st7789"],
  ["st7789", "ili9341"],
])("an %s takes its own settings, and the picture is spoilt by those of an %s", async (display, other) => {
  const { board } = await play(spi({ display }));
  const { SPI2, D27 } = board.circuit.globals;
  const pictureAfter = (settings) => {
    for (const [code, ...parameters] of settings) {
      SPI2.write(code, D27);
      SPI2.write(parameters);
    }
    return Buffer.from(board.picture().rgb);
  };
  const right = pictureAfter([]);
  expect(pictureAfter(DISPLAYS[display].startUp).equals(right)).toBe(true);
  expect(pictureAfter(DISPLAYS[other].startUp).equals(right)).toBe(false);
});

it.each([{ display: "ili9341" }, { display: "st7789" }, TINY])(
  "the firmware gives an $display each of its settings",
  async (module) => {
    const { board } = await play(spi(module));
    const commands = [];
    const { startCommand, takeParameter } = Tft.prototype;
    vi.spyOn(Tft.prototype, "startCommand").mockImplementation(function (code) {
      commands.push([code]);
      startCommand.call(this, code);
    });
    vi.spyOn(Tft.prototype, "takeParameter").mockImplementation(function (byte) {
      commands.at(-1).push(byte);
      takeParameter.call(this, byte);
    });
    onTestFinished(() => vi.restoreAllMocks());
    board.boot();
    const { startUp } = DISPLAYS[module.display];
    expect(commands.slice(0, startUp.length + 2)).toEqual([[0x01], ...startUp, [0x3a, 0x55]]);
  },
);

it("a site has a build for the other 320x240 controller, unless one of its boards serves", () => {
  const others = (...names) =>
    otherPanels(names.map((name) => loadProfile(name))).map(({ display }) => display);
  expect(others("cyd")).toEqual(["st7789"]);
  expect(others("cyd-st7789")).toEqual(["ili9341"]);
  expect(others("cyd", "cyd-st7789", "esp32s3-st7789", "pixljs")).toEqual([]);
  expect(others("pico-ili9341", "pico-ssd1306")).toEqual(["st7789", "sh1106"]);
});

it.each(
  firstOf(3, [
    ["an ILI9341 on an ST7789", spi({}), spi({ display: "st7789" })],
    ["an ILI9341 on an ST7789 with no CS", spi({}), spi({ display: "st7789", pins: { cs: null } })],
    ["an SSD1306 on an SH1106", i2c({}), i2c({ display: "sh1106" })],
    ["an ILI9341 on an ST7735", spi({}), spi({ display: "st7735" })],
    ["a black tab on a green one", spi({ display: "st7735" }), spi({ display: "st7735", offset: [2, 1] })],
  ]),
)("a build for %s gives the wrong picture", async (_, built, hardware) => {
  const board = flashedBoard(await build(built, ONE_GAME), nodeRealm, 1);
  board.hardware = hardware;
  board.boot();
  expect(board.fault).toBeUndefined();
  expect(board.picture().rgb).not.toEqual((await play(hardware, ONE_GAME)).picture().rgb);
});

it("a display at another I2C address does not answer", async () => {
  const board = flashedBoard(await build(i2c({})), nodeRealm, 1);
  board.hardware = i2c({ address: "0x7A" });
  board.boot();
  expect(board.hardware.address).toBe(0x3d);
  expect(board.fault.message).toMatch(/Timeout on I2C/);
});

it("a colour controller takes a pixel that is split between two transfers", async () => {
  const { board } = await play("esp32s3-st7789");
  const { SPI1, D9 } = board.circuit.globals;
  for (const range of [0x2a, 0x2b]) {
    SPI1.write(range, D9);
    SPI1.write(0, 0, 0, 1);
  }
  SPI1.write(0x2c, D9);
  SPI1.write(0xf8, 0x00, 0x00);
  SPI1.write(0x1f);
  const at = (x, y) => [
    ...board
      .picture()
      .rgb.subarray((y * 240 + x) * 3)
      .subarray(0, 3),
  ];
  expect([at(0, 0), at(0, 1)]).toEqual([
    [255, 0, 0],
    [0, 0, 255],
  ]);
});

it.each(TESTED_SIZES)(
  "on $name every game takes random input, and draws nothing off the screen",
  async (profile) => {
    const handheld = await play(profile);
    for (const game of GAMES) {
      const random = seeded(GAMES.indexOf(game) + SEED);
      startPlaying(openGame(handheld.boot(), game));
      const first = handheld.screenHash();
      for (let input = 0; input < longSweep(40, 400, 1500); input++) randomInput(handheld, random);
      expect(handheld.screenHash()).not.toBe(first);
    }
  },
);

it.each(
  firstOf(2, [
    [i2c({ rotate: 90 }), i2c({})],
    [spi({ display: "st7735" }), spi(TINY)],
    [i2c({}), i2c({ rotate: 90 })],
    [spi({}), spi({ display: "st7735" })],
  ]),
)("a picture that was made for another screen is refused in words (%#)", async (before, now) => {
  const files = new Map([[PICTURE_FILE, stripedPicture(before).get(PICTURE_FILE)]]);
  const handheld = new Handheld(await build(now, { games: "picture" }), { files });
  expect(startPlaying(openGame(handheld, "picture")).shows("No pic")).toBe(true);
});
