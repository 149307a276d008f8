// A flash erases the program files of whatever was flashed before, and none of the user's own.
import { describe, expect, test } from "vitest";
import { BOOT_CODE } from "../../toolchain/formats/image.ts";
import { encodeLog } from "../../toolchain/formats/save-log.ts";
import { byName, cutAtEveryLine, FakeBoard } from "./fake-board.js";
import { fakeBuild, installFiles } from "./fake-build.js";

const KEPT = {
  "arcade.notes": Buffer.from("the user's own"),
  "settings.json": Buffer.from("{}"),
  "arcade.picture": Buffer.from("my picture"),
  "arcade.saves": encodeLog([{ slot: 4, version: 1, payload: Buffer.from("[12]") }], 3072),
};
const withGames = (...games) => fakeBuild("new", { games });
const flash = (board, files, options) => installFiles(board.connect(), files, options);

function expectOnly(board, files, others = {}) {
  expect(Object.fromEntries(board.files)).toEqual({ ...byName(files), ...KEPT, ...others });
}

describe.concurrent("a board that release 1.0 flashed", () => {
  const released = (...endings) => Object.fromEntries(endings.map((ending) => [`arcade.${ending}`, "1.0"]));
  const games = released("tetris", "slide", "link", "app.js");

  test("loses every file of that release that the new build lacks", async () => {
    const old = { "arcade.board": "pixljs", ...released("data"), ...games, ".bootcde": BOOT_CODE };
    const board = new FakeBoard({ id: "PIXLJS", files: { ...old, ...KEPT } });
    await flash(board, withGames("snake"));
    expectOnly(board, withGames("snake"), { "arcade.board": Buffer.from("pixljs\narcade.snake") });
  });

  test("does so on a Bangle.js too, where the App Loader leaves no record", async () => {
    const clock = { ".bootcde": Buffer.from("clock()") };
    const board = new FakeBoard({
      id: "BANGLEJS2",
      files: { ...clock, ...games, ...released("img", "info"), ...KEPT },
    });
    const files = fakeBuild("new", { games: ["link"], bangle: true });
    await flash(board, files);
    expectOnly(board, files, clock);
  });

  test("gets a record that is no longer than before, if the games are the same", async () => {
    const board = new FakeBoard();
    await flash(board, withGames("tetris", "slide", "link"));
    expect(String(board.files.get("arcade.board"))).toBe("pico-ssd1306");
  });
});

describe.concurrent("a game that this version has never heard of", () => {
  test("is erased by the next flash that leaves it out", async () => {
    const board = new FakeBoard({ files: KEPT });
    await flash(board, withGames("tetris", "snake", "my game"));
    expect(String(board.files.get("arcade.board"))).toBe("pico-ssd1306\narcade.snake\narcade.my game");
    await flash(board, withGames("tetris"));
    expectOnly(board, withGames("tetris"));
  });

  test("is not left behind, wherever the cable was pulled during the flash before", async () => {
    await cutAtEveryLine(
      () => new FakeBoard({ files: { ...byName(withGames("snake", "pong")), ...KEPT } }),
      (connection) => installFiles(connection, withGames("snake", "maze")),
      async (board) => {
        await flash(board, withGames("tetris"));
        expectOnly(board, withGames("tetris"));
      },
    );
  });

  test("replaces a file of the user's that has its name only with consent", async () => {
    const board = new FakeBoard({ files: KEPT });
    await expect(flash(board, withGames("notes"))).rejects.toThrow("(arcade.notes). Add --yes");
    expect([board.changes, board.isRunning]).toEqual([[], true]);
    await flash(board, withGames("notes"), { yes: true });
    expect(String(board.files.get("arcade.notes"))).toMatch(/^new/);
  });
});

test.concurrent.for([
  ["was cut short", "own\narcade.notes\n\xff\xff\xff\xff"],
  ["names the player's files or Espruino's", "own\narcade.saves\narcade.picture\n.boot0"],
])("a record that %s erases none of them", async ([, record]) => {
  const boot = { ".boot0": Buffer.from("wifi()") };
  const board = new FakeBoard({ files: { "arcade.board": Buffer.from(record, "latin1"), ...boot, ...KEPT } });
  const files = withGames("tetris").filter(({ name }) => name !== "arcade.picture");
  await flash(board, files);
  expectOnly(board, files, boot);
});
