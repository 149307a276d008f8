import { join } from "node:path";
import sharp from "sharp";
import { expect, it } from "vitest";
import { build, play } from "../support/handheld.js";
import { counter, writeGame } from "./games.js";

const writePng = (file, width, height, at) =>
  sharp(
    Buffer.from(
      Array.from({ length: width * height }, (_, index) =>
        at(index % width, Math.floor(index / width)),
      ).flat(),
    ),
    { raw: { width, height, channels: 4 } },
  ).toFile(file);

/** Its sixteen colours survive a 16-bit screen. */
const colourOf = (x, y) => [(x & 3) * 80, 0, (y & 3) * 80, 255];

/** A game that draws the sprite which this expression makes of `sheet`. */
function gameDrawing(expression) {
  return writeGame("shown", {
    "art.const.ts": `import * as a from "espruino-arcade/game"; import sheet from "./sheet.png"; export const ART = ${expression};`,
    "index.ts": counter(
      'import { ART } from "./art.const";',
      "act = () => arcade.drawSprite(ART, 0, 30, arcade.BLACK);",
    ),
  });
}

async function drawn(board, games, width, height) {
  const picture = (await play(board, { games, start: "shown" })).tap("up").picture();
  return Array.from({ length: width * height }, (_, index) => {
    const at = 3 * ((30 + Math.floor(index / width)) * picture.width + (index % width));
    return [picture.rgb[at] >> 3, picture.rgb[at + 2] >> 3];
  });
}

it.each([
  ["a.cutFrames(sheet, 128, 2)[129]", 2, 3, (x, y) => [2 + x, 3 + y]],
  ["a.flip(a.cutFrames(sheet, 64, 2)[0])", 4, 3, (x, y) => [3 - x, y]],
  ["a.turn(a.cutFrames(sheet, 64, 2)[0])", 3, 4, (x, y) => [y, 2 - x]],
  ["a.turn(a.cutFrames(sheet, 64, 2)[0], -1)", 3, 4, (x, y) => [3 - y, x]],
])(
  "%s keeps all 16 colours of an opaque sheet that is 256 pixels wide",
  async (expression, width, height, from) => {
    const games = gameDrawing(expression);
    await writePng(join(games, "sheet.png"), 256, 6, colourOf);
    const expected = Array.from({ length: width * height }, (_, index) => {
      const [red, , blue] = colourOf(...from(index % width, Math.floor(index / width)));
      return [red >> 3, blue >> 3];
    });
    expect(await drawn("esp32-ili9341", games, width, height)).toEqual(expected);
    expect((await build("esp32-ili9341", { games, start: "shown" })).warnings).toEqual([]);
  },
);

it("says when it has changed a picture's colours", async () => {
  const games = gameDrawing("sheet");
  await writePng(join(games, "sheet.png"), 5, 4, (x, y) => (x < 4 ? colourOf(x, y) : [0, 0, 0, 0]));
  expect((await build("esp32-ssd1306", { games })).warnings).toEqual([
    expect.stringContaining(`${join(games, "sheet.png")} has 16 colours, which the build has changed to 15.`),
  ]);
});

it("takes the mono version on a mono screen only", async () => {
  const games = gameDrawing("sheet");
  await writePng(join(games, "sheet.png"), 2, 1, () => [255, 255, 255, 255]);
  await writePng(join(games, "sheet.mono.png"), 2, 1, (x) => [255, 255, 255, 255 * x]);
  const isLit = ([red]) => red > 0;
  expect((await drawn("esp32-ili9341", games, 2, 1)).map(isLit)).toEqual([true, true]);
  expect((await drawn("esp32-ssd1306", games, 2, 1)).map(isLit)).toEqual([false, true]);
});

it.each([
  ["sheet", /a sprite with a side above 255 pixels/],
  ["a.cutFrames(sheet, 3)[0]", /art.const.ts:1: A sheet of 256x6 pixels cannot be cut into 3 columns/],
  ['a.makeMusic("c d h")', /art.const.ts:1: Note 3 of this music, "h", is not written like/],
])("refuses %s", async (expression, message) => {
  const games = gameDrawing(expression.replace("makeMusic(", "makeMusic(sheet && "));
  await writePng(join(games, "sheet.png"), 256, 6, colourOf);
  await expect(build("esp32-ssd1306", { games })).rejects.toThrow(message);
});
