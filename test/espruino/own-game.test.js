// The simulator runs an own game with probes in it, and a board runs it without.
import { beforeAll, expect, it } from "vitest";
import { weighOwnGames } from "../../cli/own-games.ts";
import { fullLog } from "../chip/positions.js";
import { counter, SNAKE, writeGame } from "../own/games.js";
import { build, Handheld, play } from "../support/handheld.js";
import { playWithin } from "../support/memory.js";
import { touchText } from "../support/menus.js";
import { replayAlike, requireBoardMemory } from "../support/replay.js";

beforeAll(requireBoardMemory);

it.each(["esp32-ili9341", "esp32-ssd1306", "cyd", "banglejs2"])(
  "the game that `new` writes sends the same bytes on %s, in the RAM that `build` estimates",
  async (board) => {
    const built = await build(board, { games: SNAKE, start: "template" });
    const files = fullLog({}, built);
    const handheld = new Handheld(built, { recorded: true, files });
    const hasArrows = handheld.board.buttons.includes("up");
    handheld.do(hasArrows ? "tap up" : "touch 60 45").do("wait 9000");
    if (hasArrows) handheld.tap("menu ok up down down down down ok ok ok ok");
    else touchText(handheld, "Same deal");
    const [{ blocksInAll }] = weighOwnGames(built);
    await expect(playWithin([handheld], blocksInAll)).resolves.toBeUndefined();
  },
);

it.each(["esp32-ili9341", "pixljs"])("makes and clips sprites on %s as the simulator does", async (board) => {
  const index = counter(
    'const flag = arcade.makeSprite(["r.1", "1r."], { r: arcade.rgb(255, 0, 0), 1: arcade.rgb(0, 0, 90) });',
    "act = (button) => { for (const x of [-4, 30.5, arcade.WIDTH - 4]) arcade.drawSprite(arcade.enlarge(flag, 3), x, x / 3, button & 1); };",
  );
  const handheld = await play(board, {
    games: writeGame("flags", { "index.ts": index }),
    start: "flags",
    recorded: true,
  });
  expect((await replayAlike(handheld.tap("up down"))).errorFlags).toEqual([]);
});
