import { describe, expect, it } from "vitest";
import { PICTURE_FILE } from "../../../toolchain/formats/image.ts";
import { convertPicture } from "../../../toolchain/compiler/image/picture/index.ts";
import { sweep } from "../../support/depth.js";
import { build, play } from "../../support/handheld.js";
import { pixelAt } from "../../support/read-screen.js";
import { seeded } from "../../support/seeded.js";
import { DIRECTIONS, fromNumbers } from "./model.js";
import { playFrom, PUZZLES, togglePause } from "./player.js";

const BOARDS = ["pico-ili9341", "cyd", "banglejs2", "pico-ssd1306", "pixljs"];
const CASES = BOARDS.flatMap((board) => PUZZLES.map((game) => [game, board]));
/** Where the board lies, and a spot on each of the keys Peek, Undo and Hint. */
const SCREENS = {
  320: { area: [0, 26, 194, 188], keys: ["215 196", "255 196", "295 196"] },
  176: { area: [0, 24, 176, 132], keys: ["28 166", "88 166", "146 166"] },
  128: { area: [0, 0, 89, 64] },
};

function boardPixels(handheld) {
  const { rgb, width } = handheld.picture();
  const [x, y, across, down] = SCREENS[width].area;
  const row = (_, line) => rgb.subarray(((y + line) * width + x) * 3, ((y + line) * width + x + across) * 3);
  return Buffer.concat(Array.from({ length: down }, row));
}

/** Mostly moves, so close together that they overtake one another's slides. */
function randomStep(handheld, random) {
  const { area, keys } = SCREENS[handheld.picture().width];
  const kind = random(10);
  if (!kind) return togglePause(togglePause(handheld).do("wait 400")).do("wait 400");
  if (handheld.build.profile.touch) {
    if (kind < 3) return handheld.do(`touch ${keys[kind]}`);
    return handheld.do(`touch ${area[0] + random(area[2])} ${area[1] + random(area[3])}`);
  }
  if (kind < 3) return handheld.do(`press menu, wait 20, tap ${DIRECTIONS[kind - 1]}, release menu`);
  const button = kind === 3 ? "ok" : DIRECTIONS[random(4)];
  return handheld.do(`press ${button}, wait ${12 + random(40)}, release ${button}, wait ${12 + random(30)}`);
}

/** A peek paints over all of the board, and its end paints the state afresh. */
function peek(handheld) {
  const { keys } = SCREENS[handheld.picture().width];
  return handheld.build.profile.touch
    ? handheld.do(`touch ${keys[0]}, touch ${keys[0]}`)
    : handheld.tap("ok");
}

describe("the board", () => {
  it.each(CASES)("of %s on %s is after any play as if painted afresh", async (game, board) => {
    const random = seeded(3);
    for (const settings of [
      [0, 3, 1],
      [2, 1, 0],
      [3, 2, 0],
    ]) {
      const handheld = await play(board, { start: game, saves: { [`${game}.settings`]: settings } });
      for (let round = 0; round < sweep(2, 5); round++) {
        for (let step = 0; step < 8; step++) randomStep(handheld, random);
        const drawn = boardPixels(handheld.do("wait 200"));
        expect(boardPixels(peek(handheld)).equals(drawn), `${settings}, round ${round}`).toBe(true);
      }
    }
  });

  it.each(["pico-ili9341", "pico-ssd1306"])(
    "is whole on %s after a pause in a slide or a peek",
    async (board) => {
      const tiles = fromNumbers([8, 6, 7, 2, 0, 5, 3, 1, 4]);
      const calm = (await playFrom(board, tiles, 3)).tap("left");
      const rushed = await playFrom(board, tiles, 3);
      rushed.do("press left, press menu, wait 12, release menu, wait 20, release left").tap("menu");
      expect(rushed.screenHash()).toBe(calm.screenHash());
      rushed.do("press ok, tap menu, release ok").tap("menu");
      expect(rushed.screenHash()).toBe(calm.screenHash());
    },
  );

  it.each([
    ["esp32-ili9341", [98, 121], 45, [119, 186]],
    ["banglejs2", [89, 90], 42, [107, 134]],
    ["pico-ssd1306", [44, 32], 18, [51, 53]],
  ])("shows the gap and the tiles' edges in a black picture on %s", async (board, [x, y], pitch, inGap) => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>';
    const { data } = await convertPicture(Buffer.from(svg), "night", (await build(board)).profile);
    const tiles = fromNumbers([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15]);
    const files = new Map([[PICTURE_FILE, data]]);
    const handheld = await playFrom(board, tiles, 4, { game: "picture", files, colours: [0] });
    const shades = [-pitch, 0, pitch].map((right) =>
      [0, 3].map((inside) => pixelAt(handheld.picture(), x + right + inside, y + 3) & 0x808080),
    );
    expect(shades).toEqual(Array(3).fill([0x808080, 0]));
    expect(pixelAt(handheld.picture(), ...inGap) & 0x808080).toBe(0x808080);
  });
});
