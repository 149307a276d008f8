import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { FakeBoard } from "../flasher/fake-board.js";
import {
  expectFlashed,
  expectUntouched,
  flashedBoard,
  RELEASED_SAVES,
  releasedBoard,
} from "../flasher/fake-build.js";
import { counter, writeGame } from "../own/games.js";
import { scratchFolder } from "../support/command.js";
import { arcade, expectFailure, expectSuccess, plugIn } from "./bench.js";

const built = (name, games) => buildFirmware({ games }, loadProfile(name));

async function flasherOf(board) {
  const { port } = await plugIn(board);
  return (...args) => arcade(["flash", "--port", port, "--no-start", ...args]);
}

test.for(["pico-ssd1306", "pixljs"])(
  "on %s, --add and --remove keep the other games, the saves, and an own game whose sources are gone",
  async (name) => {
    const own = writeGame("clicker", { "index.ts": counter("") }, scratchFolder());
    const [first, second, third] = [
      await built(name, `classic,${own}`),
      await built(name, `silver,numbers,${own}`),
      await built(name, own),
    ];
    rmSync(own, { recursive: true });
    const board = await flashedBoard(first, RELEASED_SAVES);
    const flash = await flasherOf(board);

    const result = await flash("--add", "--games", "silver,numbers", "--remove", "classic");
    expectSuccess(result);
    expect(result.stdout).not.toMatch(/verified.*(clicker|app\.js|lib\.tetris)/);
    expectFlashed(board, second, RELEASED_SAVES);
    expectSuccess(await flash("--remove", "tetris,Slide"));
    expectFlashed(board, third, RELEASED_SAVES);
    expectFailure(await flash("--remove", "clicker"), /would leave the board with no game/);
    expectSuccess(await flash("--add", "--games", "classic", "--remove", "clicker"));
    expectFlashed(board, await built(name, "classic"), RELEASED_SAVES);
  },
);

test("a Pixl.js says what it has no room for, and refuses what cannot be done", async () => {
  const board = await flashedBoard(await built("pixljs"));
  const flash = await flasherOf(board);
  for (const [args, cause] of [
    [["--add"], /--add needs the games/],
    [["--remove", "link"], /link is not on the board.*classic, modern/],
    [["--remove", "pong"], /--remove has no game "pong"/],
    [["--remove", "modern", "--games", "link"], /Add --add/],
    [["--add", "--games", "link"], /Take a game off with --remove/],
  ])
    expectFailure(await flash(...args), cause);
  expectUntouched(board);
  expect((await flash()).stdout).toContain("no room for silver, numbers, picture, link");
});

test.for([
  ["release 1", () => releasedBoard("pixljs"), /an earlier release/],
  ["no games", () => new FakeBoard({ id: "PIXLJS" }), /has no games/],
])("--add is refused by a board with %s", async ([, makeBoard, cause]) => {
  const board = makeBoard();
  expectFailure(await (await flasherOf(board))("--add", "--games", "link"), cause);
  expectUntouched(board);
});

test("a --remove whose link was lost can be run again", async () => {
  const board = await flashedBoard(await built("pixljs"), RELEASED_SAVES);
  board.unplugAt(() => !board.files.has("arcade.game.modern"));
  expectFailure(await (await flasherOf(board))("--remove", "modern"), /was lost|stopped answering/);
  expectSuccess(await (await flasherOf(board))("--remove", "modern"));
  expectFlashed(board, await built("pixljs", "classic"), RELEASED_SAVES);
});
