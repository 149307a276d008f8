import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { checkRam, weighOwnGames } from "../../cli/own-games.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { readSources } from "../../toolchain/compiler/read/sources.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { build, Handheld, play } from "../support/handheld.js";
import { pixelAt } from "../support/read-screen.js";
import { counter, faultAfter, writeGame } from "./games.js";

describe("in play", () => {
  it("each mistake names its own line, in the minified game", async () => {
    const lines = [
      "const broken = (): void => arcade.every(arcade.GAME_TIMER_A, 0, () => {});",
      "function deeper(depth: number): number { return deeper(depth + 1) + deeper(depth + 2); }",
      "function again(): void { arcade.after(arcade.GAME_TIMER_B, 0, again); }",
      "let turns = 0; act = (button) => {",
      '  if (button === arcade.LEFT) throw new Error("No bricks");',
      '  if (button === arcade.RIGHT) throw "just words";',
      "  if (button === arcade.UP) try { while (turns >= 0) {",
      "    for (let inner = 0; inner < 50; inner++) turns++; } } catch {}",
      "  if (button === arcade.DOWN) broken();",
      "  if (button === arcade.X) deeper(0);",
      "  if (button === arcade.OK) arcade.trace(new Uint8Array(4)[button / 8]);",
      "  if (button === arcade.Y) again(); };",
    ];
    const games = writeGame("Clumsy", { "index.ts": counter(...lines).replaceAll("\n", "\r\n") });
    const handheld = new Handheld(
      await buildFirmware({ games, start: "clumsy" }, loadProfile("esp32-ili9341")),
    );
    const at = (line, text) => expect.stringContaining(`${games}/index.ts:${line}: ${text}`);
    expect(
      ["left", "right", "up", "down", "x", "ok", "y"].map((button) => faultAfter(handheld, `tap ${button}`)),
    ).toEqual([
      at(6, "Error: No bricks"),
      at(7, "just words"),
      at(8, "This loop went on and on"),
      at(2, "Error: A timer needs a time above 0"),
      at(3, "RangeError"),
      at(12, "A board would throw on the index 0.5 of a typed array"),
      undefined,
    ]);
    // The simulator's probes never reach a board.
    expect(handheld.build.files.filter(({ data }) => data.includes("__turn"))).toEqual([]);
  });

  it("calls that are too deep for Pixl.js's stack are stopped", async () => {
    const dive = "function dive(depth: number): void { if (depth) dive(depth - 1); arcade.random(2); }";
    const games = writeGame("deep", {
      "index.ts": counter(dive, "act = (button) => dive(button === arcade.UP ? 6 : 10);"),
    });
    const handheld = await play("pixljs", { games, start: "deep" });
    expect(faultAfter(handheld, "tap up, wait 100")).toBeUndefined();
    expect(faultAfter(handheld, "tap down, wait 100")).toMatch(
      /index.ts:2: RangeError: These calls lie too deep/,
    );
  });

  it("an empty endless loop is not optimised away", async () => {
    const games = writeGame("idle", { "index.ts": counter("act = () => {", "while (true) {} };") });
    const handheld = await play("esp32-ssd1306", { games, start: "idle" });
    expect(faultAfter(handheld, "tap up")).toContain("idle/index.ts:3: This loop");
    expect(handheld.shows("Sorry, a fault")).toBe(true);
  });
});

describe("the build", () => {
  it("names the line of each type error and broken rule", async () => {
    const index = counter(
      'export const wrong: number = "text";',
      "console.log([1].includes(1));",
      'arcade.trace("Durée");',
      'import ship from "./ship.png";',
      "setInterval(() => arcade.trace(ship), 10);",
      "arcade.makeScene([]);",
    );
    const games = writeGame("typo", { "index.ts": index, "unused.ts": "nonsense here" });
    const { message } = await build("esp32-ssd1306", { games }).catch((error) => error);
    expect(message.replaceAll(games, "").split("\n").slice(0, -1)).toEqual(
      [
        "2: TS2322",
        "3: TS2584: Cannot find name 'console'. Use `trace`.",
        "4: the board's font",
        "5: there is no file",
        "6: `setInterval`",
        "7: `makeScene`",
      ].map((start) => expect.stringContaining(`/index.ts:${start}`)),
    );
  });

  it.each([
    [{ "index.ts": counter("async function later() {}") }, "index.ts:2: "],
    [{ "index.ts": counter('import "../elsewhere";') }, "index.ts:2: a game may import only"],
    [{ "index.ts": "export const nothing = 1;" }, "index.ts:1: this file must export"],
    [
      {
        "index.ts": counter('import { ART } from "./art.const"; arcade.trace(ART);'),
        "art.const.ts":
          'import { makeSprite } from "espruino-arcade/game";\n\nexport const ART = makeSprite(["x"], {});',
      },
      "art.const.ts:3: This sprite has no colour for x",
    ],
    [{ "index.ts": counter('import "./a.png";'), "a.png": "words" }, "a.png: it is damaged"],
    [
      { "index.ts": counter(), "description.const.ts": 'export default { title: "Eat, sleep" };' },
      "description.const.ts: The title",
    ],
  ])("refuses mistake %#", async (files, message) => {
    const games = writeGame("typo", files);
    await expect(build("esp32-ssd1306", { games })).rejects.toThrow(`${games}/${message}`);
  });

  it("says that a game exceeds the RAM, by how much it holds", async () => {
    const hoard =
      "const hoard: number[] = []; act = (button) => { while (hoard.length < 3000) hoard.push(button); };";
    const built = await build("esp32-ssd1306", { games: writeGame("hoard", { "index.ts": counter(hoard) }) });
    const games = weighOwnGames(built);
    expect(games[0].blocks).toBeGreaterThan(3000);
    expect(games[0].blocks).toBeLessThan(3200);
    expect(() => checkRam(built, games)).toThrow(
      /hoard exceeds the RAM: it needs about 3\d{3} blocks, and the ESP32 has \d+/,
    );
  });
});

it("a game's files are found however its imports are written", () => {
  const index = '\ufeffimport "./a.js"; import {\r\n b,\r\n} from \'./b\';\r\n// import "./old";\r\n';
  const folder = writeGame("some", {
    "index.ts": index,
    "a.ts": 'export * from "./c";',
    "b.ts": "",
    "c.ts": "",
    "old.ts": "",
  });
  const found = Object.keys(readSources(PACKAGE_ROOT, [{ id: "some", folder }])).filter((path) =>
    path.includes("/some/"),
  );
  expect(found.map((path) => path.split("/").at(-1)).sort()).toEqual(["a.ts", "b.ts", "c.ts", "index.ts"]);
});

it.each(["esp32-ili9341", "esp32-ssd1306"])(
  "on %s a PNG is a sprite, and drawing is clipped",
  async (board) => {
    const index = counter(
      'import dot from "./Dot.PNG";',
      "act = () => { arcade.fill(-9, 30.5, 999, 999, arcade.WHITE); arcade.fill(-9, -9, 5, 5, 0);",
      "  arcade.drawSprite(arcade.enlarge(dot, 3), -3, 40, arcade.BLACK); arcade.drawSprite(dot, 0, 999, 0); };",
    );
    const games = writeGame("dots", { "index.ts": index });
    const [green, red, clear] = [
      [0, 255, 0, 255],
      [255, 0, 0, 255],
      [255, 255, 255, 0],
    ];
    const raw = { width: 3, height: 1, channels: 4 };
    writeFileSync(
      join(games, "Dot.PNG"),
      await sharp(Buffer.from([...green, ...red, ...clear]), { raw })
        .png()
        .toBuffer(),
    );
    const handheld = await play(board, { games, start: "dots" });
    const picture = handheld.tap("up").picture();
    const white = pixelAt(picture, 0, 30);
    const expected = [board === "esp32-ili9341" ? 0xff0000 : white, 0, white];
    expect([2, 3, 6].map((x) => pixelAt(picture, x, 42))).toEqual(expected);
    expect(white).not.toBe(0);
  },
);

it("an opaque gradient of 240x240 is a sprite", async () => {
  const games = writeGame("sky", {
    "index.ts": counter('import sky from "./sky.png";', "act = () => arcade.drawSprite(sky, 0, 0, 0);"),
  });
  const raw = { width: 240, height: 240, channels: 3 };
  const levels = Buffer.from(
    Array.from({ length: 240 * 240 }, (_, at) => [at % 240, (at / 240) | 0, 128]).flat(),
  );
  writeFileSync(join(games, "sky.png"), await sharp(levels, { raw }).png().toBuffer());
  const picture = (await play("esp32-ili9341", { games, start: "sky" })).tap("up").picture();
  const colours = new Set(
    Array.from({ length: 200 * 240 }, (_, at) => pixelAt(picture, at % 240, 40 + ((at / 240) | 0))),
  );
  expect(colours.size).toBeGreaterThan(10);
  expect(colours).not.toContain(0);
});
