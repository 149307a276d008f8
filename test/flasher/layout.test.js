// The firmware erases the log's pages in place, so a flash must leave it on whole pages, where nothing moves it.
import { describe, expect, test } from "vitest";
import { FakeBoard } from "./fake-board.js";
import {
  canStart,
  expectFlashed,
  expectUntouched,
  fakeImage,
  flash,
  flashedBoard,
  hostOf,
  quietHost,
  RELEASED_SAVES,
  releasedBoard,
  save,
  savesAtBoot,
} from "./fake-build.js";

const SAVES = [save("classic"), save("link")];

describe.each(["pico-ssd1306", "pixljs", "esp32-ssd1306"])("on %s", (name) => {
  const image = fakeImage(name);

  test.for([false, true])(
    "a flash mends the gap of a file that was erased (and compacted: %s)",
    async (compacts) => {
      const board = await flashedBoard(image, SAVES, { "notes.txt": "notes" });
      board.storage.erase("notes.txt");
      if (compacts) board.storage.compact();
      await flash(board, image);
      expectFlashed(board, image, SAVES);
    },
  );

  test("a board that will not compact starts nothing, and gets its saves back later", async () => {
    const board = Object.assign(releasedBoard(name), { cannotCompact: true });
    await expect(flash(board, image)).rejects.toThrow(/could not compact/);
    expect(canStart(board)).toBe(false);
    await flash(Object.assign(board, { cannotCompact: false }), image);
    expectFlashed(board, image, RELEASED_SAVES);
    expect(hostOf(board).said).toContain("recoveringSaves");
  });
});

test("the log is aligned behind files of any size, even where the gap is too small for a pad", async () => {
  const image = fakeImage("esp32-ssd1306");
  for (let size = 3988; size <= 4036; size += 4) {
    const theirs = { "notes.txt": Buffer.alloc(size) };
    expectFlashed(await flashedBoard(image, SAVES, theirs), image, SAVES, theirs);
  }
});

test("on an ESP32 the log lies first, and the compactions of many flashes leave its pages alone", async () => {
  const imageOf = (game) => fakeImage("esp32-ssd1306", { games: [game], gameBytes: 60_000 });
  const board = await flashedBoard(imageOf("one"), SAVES);
  const { flash: chip } = board.storage;
  const erased = [];
  chip.erasePage = (offset) =>
    erased.push(offset) && Object.getPrototypeOf(chip).erasePage.call(chip, offset);
  for (const game of ["two", "four", "five", "three"]) await flash(board, imageOf(game));
  expectFlashed(board, imageOf("three"), SAVES);
  expect([[...board.files.keys()].slice(0, 2), Math.min(...erased)]).toEqual([
    ["arcade.pad", "arcade.log"],
    5 * 4096,
  ]);
});

describe("on a Pixl.js", () => {
  const withGame = (gameBytes) => fakeImage("pixljs", { games: ["classic"], gameBytes });
  /** With this, the files end just where the log's header must start. */
  const FULLEST = 26_866;

  test("what is replaced counts as free, to the byte", async () => {
    const board = await flashedBoard(withGame(20_000), SAVES);
    await expect(flash(board, withGame(FULLEST + 1))).rejects.toThrow(/too full.*Flash fewer games/);
    expectUntouched(board);
    await flash(board, withGame(FULLEST));
    expectFlashed(board, withGame(FULLEST), SAVES);
    expect(board.files.has("arcade.pad")).toBe(false);
  });

  test.for([
    ["log.csv", /other people's files take 5,032\. Erase files/],
    ["arcade.picture", /the picture 5,032.*picture that it keeps is too large.*--picture default/],
  ])("a refusal names %s as its cause", async ([name, cause]) => {
    const board = new FakeBoard({ id: "PIXLJS", files: { [name]: Buffer.alloc(5000) } });
    await expect(flash(board, withGame(25_000))).rejects.toThrow(cause);
    expectUntouched(board);
  });

  test("saves that do not fit lose those of absent games first, and only after a yes and a backup", async () => {
    const saves = [save("classic", 2400), save("snake", 1200), save("pong", 800)];
    const board = new FakeBoard({ id: "PIXLJS" });
    const host = quietHost();
    host.copy.keep(saves);
    await expect(flash(board, withGame(100), { host })).rejects.toThrow(
      /holds 4096\. The largest are those of classic \(2408\).*Add --yes to leave out the saves of snake\./,
    );
    expectUntouched(board);
    await flash(board, withGame(100), { host, yes: true });
    expect([savesAtBoot(board), host.backups]).toEqual([[saves[0], saves[2]], [saves]]);
  });

  test("a flash warns when one more game may make the saves outgrow their room", async () => {
    const games = ["classic", "silver", "modern"];
    const board = await flashedBoard(fakeImage("pixljs", { games }));
    await flash(board, fakeImage("pixljs", { games }));
    expect(hostOf(board).said).toEqual([]);
    await flash(board, fakeImage("pixljs", { games: [...games, "snake"] }));
    expect(hostOf(board).said).toEqual([expect.stringContaining("may outgrow the 4096 bytes")]);
  });
});
