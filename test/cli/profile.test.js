import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { describe, expect, it } from "vitest";
import { checkWiring } from "../../toolchain/formats/profile/check-wiring.ts";
import { wiringDiagram } from "../../toolchain/formats/profile/diagram.ts";
import { profileJson } from "../../toolchain/formats/profile/extend.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { wiringTable } from "../../toolchain/formats/profile/wiring.ts";
import { command, scratchFolder } from "../support/command.js";
import { thinned } from "../support/depth.js";
import { build, Handheld, play } from "../support/handheld.js";
import { pixelAt } from "../support/read-screen.js";

function own(content) {
  const path = join(scratchFolder(), "mine.json");
  writeFileSync(
    path,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return loadProfile(path);
}
const esp32 = (changes) => ({ extends: "esp32-ili9341", ...changes });
const pico = (pins) => ({ extends: "pico-ssd1306", pins });

describe("a user's own profile", () => {
  it("reads the same however it was saved or typed", () => {
    const clean = own(esp32({ pins: { left: "D16", x: null }, rotate: 180 }));
    expect(clean).toMatchObject({
      name: "mine",
      chip: "ESP32",
      rotate: 180,
      pins: { left: "D16", right: "D14" },
    });
    expect(clean.pins).not.toHaveProperty("x");
    for (const pin of ['"d16"', "16", '" GPIO16"']) {
      expect(
        own(
          `\ufeff{\r\n"Extends": "ESP32-ILI9341",\r\n\r\n"PINS": {"Left": ${pin}, "X": null}, "rotate": 180}\r\n`,
        ),
      ).toEqual(clean);
    }
  });

  it("may have comments and trailing commas", () => {
    const typed = `// mine\n{"extends": "esp32-ili9341", /* moved */ "pins": {"left": 16,}, "title": "a // b",\n}`;
    expect(own(typed)).toEqual(own(esp32({ pins: { left: "D16" }, title: "a // b" })));
  });

  it.each([
    [esp32({ rotation: 180 }), /"rotation" is not a key/],
    [esp32({ pins: { fire: "D16" } }), /"fire" is not a key of the pins/],
    [esp32({ pins: { left: "D99" } }), /"D99" for "left" is no pin/],
    [esp32({ pins: { left: "D5);reset(" } }), /is no pin/],
    [esp32({ pins: { left: "D14" } }), /D14 is used for both "left" and "right"/],
    [esp32({ pins: { left: "D12" } }), /"D12" for "left" is a pin that the chip cannot watch/],
    [esp32({ pins: { left: "D34" } }), /no pull-up.*"externalPullUps"/],
    [esp32({ pins: { left: "D19" } }), /claimed by the display's SPI bus/],
    [esp32({ pins: { dc: "D1" } }), /taken by the USB console/],
    [esp32({ pins: { ok: "D33", piezo: "D25" } }), /cannot make a tone/],
    [esp32({ pins: { ok: null } }), /"ok" cannot be left out/],
    [esp32({ rotate: 45 }), /Give 0, 90, 180 or 270/],
    [esp32({ display: "ili9488" }), /one of ili9341, st7789, st7735, ssd1306, sh1106/],
    [esp32({ size: "240x240" }), /"320x240" for an ILI9341/],
    [esp32({ address: "0x3D" }), /An ILI9341 has no "address" option/],
    [esp32({ display: "sh1106" }), /"scl" cannot be left out: an SH1106 needs it/],
    [{ extends: "pico-ssd1306", address: "3D" }, /from "0x08" to "0x77"/],
    [esp32({ display: "st7735", offset: [2] }), /two numbers/],
    [
      esp32({ display: "st7735", size: "128x128", offset: [2, 1] }),
      /128x128 module is known. Remove "offset"/,
    ],
    [esp32({ display: "st7735", size: "240x135" }), /"160x128" or "128x128" for an ST7735/],
    [{ extends: "cyd-st7789", size: "240x135" }, /too small to play by touch/],
    [esp32({ pins: { mosi: "D19", dc: "D12" } }), /"D12" for "dc" is claimed/],
    [esp32({ unusedLeds: "D2" }), /"unusedLeds" is "D2". Give a list of pins/],
    [esp32({ unusedLeds: [null] }), /Give a list of pins/],
    [esp32({ unusedLeds: ["D2);reset("] }), /for "unusedLeds" is no pin/],
    [esp32({ unusedLeds: [1] }), /"D1" for "unusedLeds" is taken by the USB console/],
    [esp32({ unusedLedsLitHigh: ["D35"] }), /cannot drive anything/],
    [esp32({ unusedLeds: ["D13"] }), /D13 is used for both "left" and "unusedLeds". Take it out/],
    [esp32({ unusedLeds: [2, "D2"] }), /D2 is given twice in "unusedLeds"/],
    [esp32({ unusedLeds: [2], unusedLedsLitHigh: [2] }), /both "unusedLeds" and "unusedLedsLitHigh"/],
    [esp32({ pins: { dc: "D35" } }), /cannot drive anything/],
    [esp32({ pins: { stickX: "D34" } }), /"stickY" cannot be left out/],
    [esp32({ pins: { stickX: "D34", stickY: "D16" } }), /"D16" for "stickY" is no analog input/],
    [esp32({ pins: { stickX: "D34", stickY: "D35", ok: null, menu: null } }), /cannot be pushed both ways/],
    [{ extends: "esp32s3-st7789", pins: { stickX: "D3", stickY: "D14" } }, /reads none on the ESP32-S3/],
    [{ extends: "esp32s3-st7789", pins: { left: "D41" } }, /cannot watch/],
    [{ extends: "esp32c3-ssd1306", pins: { left: "D18" } }, /taken by the USB socket/],
    [{ extends: "esp32-ili9341", pins: { piezo: "D26" } }, /no PWM there/],
    [{ extends: "cyd", display: "st7735" }, /too small to play by touch/],
    [{ extends: "cyd", pins: { touchSck: "D14" } }, /both "sck" and "mosi" with the display, or neither/],
    [{ extends: "cyd", pins: { touchSck: "D14", touchMosi: "D13", cs: null } }, /"cs" cannot be left out/],
    [{ extends: "pixljs", display: "sh1106" }, /is built in/],
    [esp32({ bgr: "yes" }), /true or false/],
    [pico({ left: "B5", right: "A5" }), /cannot watch both B5 for "left" and A5 for "right"/],
    [pico({ scl: "B8" }), /No bus has "scl" on B8 and "sda" on B4. Use B8 with B9/],
    [{ extends: "pixljs", rotate: 180 }, /has no "rotate" option/],
    [{ pins: {} }, /"extends" is missing/],
    [[], /must be written in \{ \}/],
    ['{\n"extends": "cyd"\n"rotate": 180}', /line 3 is not JSON: comma expected at "rotate"/],
    ['{\r\n"extends": "cyd"\r\n', /line 3 is not JSON: close brace expected at the end/],
    ['{\n\u00a0"extends": "cyd"}', /line 2 is not JSON: invalid symbol at <U\+00A0>/],
    ['{"pins": {},\n"extends": "cyd",\n"pins": {}}', /line 3: "pins" is given twice, first on line 1/],
    ['{"pins": {\n"left": 16,\n"Left": 17}}', /line 3: "Left" is given twice, first on line 2/],
    ['{"extends": "cyd", "__proto__": {}}', /"__proto__" is not a key/],
    [{ extends: {} }, /"extends" is \{\}/],
    ["[".repeat(60_000), /nests too deeply/],
    ["", /is not JSON/],
    [Buffer.from("\ufeff{}", "utf16le"), /Save the profile as UTF-8/],
    [" ".repeat(70_000), /over 64 KB/],
  ])("is refused, with the cause (%#)", (content, message) => {
    expect(() => own(content)).toThrow(message);
    expect(() => own(content)).toThrow(/mine\.json/);
  });

  it("holds each unused LED at the level that keeps it dark", async () => {
    const profile = own(esp32({ unusedLeds: [16, "gpio17"], unusedLedsLitHigh: ["D2"] }));
    const { D16, D17, D2 } = (await play(profile, { games: "silver" })).board.circuit.pins.byName;
    expect([D16.output, D17.output, D2.output]).toEqual([true, true, false]);
  });

  it.each([
    [{ pins: { piezo: "D16" } }, ["D4", "D17"], undefined],
    [{ unusedLeds: [] }, [], undefined],
    [{ unusedLeds: ["D22"], unusedLedsLitHigh: ["D27"] }, ["D22"], ["D27"]],
    [{ unusedLedsLitHigh: ["D4"] }, ["D16", "D17"], ["D4"]],
  ])("lays %j over the stock LEDs, and writes it back", (keys, low, high) => {
    const profile = own({ extends: "cyd", ...keys });
    expect([profile.unusedLeds, profile.unusedLedsLitHigh]).toEqual([low, high]);
    const { unusedLeds, unusedLedsLitHigh } = profileJson(profile, STOCK_PROFILES);
    expect({ unusedLeds, unusedLedsLitHigh }).toEqual({ ...keys, pins: undefined });
  });

  it("plays on a T-Display as the manual gives it, on the bus that leaves D19 alone", async () => {
    const manual = readFileSync(new URL("../../docs/boards.md", import.meta.url), "utf8");
    const profile = own(/## T-Display[^]*?```json([^]*?)```/.exec(manual)[1]);
    expect(profile).toMatchObject({ bus: "SPI1", invert: true, pins: { mosi: "D19" } });
    expect(own(profileJson(profile, STOCK_PROFILES)).bus).toBe("SPI1");
    expect((await play(profile, { games: "silver" })).tap("ok").shows("Play")).toBe(true);
  });

  it("plays on other pins and another bus, with no shortcuts or piezo", async () => {
    const profile = own(pico({ scl: "B8", sda: "B9", down: "A3", x: null, y: null, piezo: null }));
    expect(profile.bus).toBe("I2C1");
    expect((await play(profile, { games: "silver" })).tap("ok").shows("Play")).toBe(true);
  });

  it.each(
    thinned(
      [
        ["esp32-ili9341", { rotate: 180 }, (x, y) => [319 - x, 239 - y], (colour) => colour],
        ["esp32-ili9341", { mirror: true }, (x, y) => [319 - x, y], (colour) => colour],
        [
          "esp32-ili9341",
          { bgr: false },
          (x, y) => [x, y],
          (colour) => ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16),
        ],
        [
          "pico-ssd1306",
          { rotate: 180, invert: true },
          (x, y) => [127 - x, 63 - y],
          (colour) => colour ^ 0xffffff,
        ],
      ],
      3,
    ),
  )(
    "on %s with %j is right on its own panel, and changed just so on the stock one",
    async (board, changes, place, recolour) => {
      const stock = (await play(board)).picture();
      const built = await build(own({ extends: board, ...changes }));
      if (!changes.invert) expect(new Handheld(built).screenHash()).toBe(crc32(stock.rgb));
      const onStockPanel = new Handheld({ ...built, profile: loadProfile(board) }).picture();
      for (let at = 0; at < stock.width * stock.height; at += 37) {
        const [x, y] = [at % stock.width, Math.floor(at / stock.width)];
        expect(pixelAt(onStockPanel, ...place(x, y))).toBe(recolour(pixelAt(stock, x, y)));
      }
    },
  );
});

describe("the stock profiles", () => {
  it.each(STOCK_PROFILES)("$name passes the checks of a user's own", (profile) => {
    expect(checkWiring(profile)).toEqual(profile);
  });

  it.each(STOCK_PROFILES.filter(({ bus, touch, name }) => (bus && !touch) || name === "cyd-st7789"))(
    "$name has its table and diagram in the docs",
    async (profile) => {
      expect(readFileSync(new URL("../../docs/boards.md", import.meta.url), "utf8")).toContain(
        wiringTable(profile),
      );
      await expect(wiringDiagram(profile)).toMatchFileSnapshot(`../../docs/images/${profile.name}.svg`);
    },
  );

  it("are listed with their wiring", async () => {
    const { stdout } = await command(["boards"]);
    for (const { name } of STOCK_PROFILES) expect(stdout).toContain(`${name}: `);
    expect(stdout).toMatch(/SCK +\| D18/);
  });
});
