import { crc32 } from "node:zlib";
import { describe, expect, test } from "vitest";
import { FakeBoard } from "./fake-board.js";
import {
  byName,
  canStart,
  expectFlashed,
  expectUntouched,
  fakeImage,
  flash,
  flashedBoard,
  hostOf,
  installedOn,
  KINDS,
  RELEASED_SAVES,
  releasedBoard,
  releasedLog,
  save,
  savesAtBoot,
} from "./fake-build.js";

const SAVES = [save("classic"), save("link")];
const PICTURE = { "arcade.picture": Buffer.from("my picture") };
const namesOf = (files) => files.map(({ name }) => name);

describe.each(KINDS)("on %s, a flash", (name) => {
  const image = fakeImage(name);

  test("installs on an empty board, and changes nothing when it is repeated", async () => {
    const board = await flashedBoard(image);
    expectFlashed(board, image, []);
    expect([await flash(board, image), board.changes]).toEqual([[], []]);
  });

  test("sends only the game that is added, and what starts the program", async () => {
    const board = await flashedBoard(fakeImage(name, { games: ["classic"] }), SAVES);
    const starter = { "pico-ssd1306": "arcade.setup", banglejs2: "arcade.info" }[name] ?? ".bootcde";
    expect(namesOf(await flash(board, image))).toEqual(["arcade.game.link", starter]);
    expectFlashed(board, image, SAVES);
    if (name !== "pixljs")
      expect(board.changes.filter((change) => change.compacted || change.erasedPage)).toEqual([]);
  });

  test("erases a game that is left out, and keeps its saves, the picture and everyone else's files", async () => {
    const kept = { ...PICTURE, "arcade.notes": Buffer.from("not ours"), "settings.json": Buffer.from("{}") };
    const board = await flashedBoard(image, SAVES, kept);
    const fewer = fakeImage(name, { games: ["classic"] });
    fewer.files = fewer.files.filter((file) => file.name !== "arcade.picture");
    await flash(board, fewer);
    expectFlashed(board, fewer, SAVES, kept);
  });

  test("takes release 1 off, with the own games that its record lists, and carries its saves over", async () => {
    const record = `${name}\narcade.snake\narcade.picture\n.boot0`;
    const kept = { ...PICTURE, ".boot0": Buffer.from("wifi()") };
    const board = releasedBoard(name, {
      "arcade.board": record,
      "arcade.snake": "1.0",
      "arcade.radios": "keep",
      ...kept,
    });
    await flash(board, image);
    expectFlashed(board, image, RELEASED_SAVES, kept);
    expect(String(board.files.get("arcade.board"))).toBe(name);
  });

  test("stops the game before it writes, and keeps what the game saved as it stopped", async () => {
    const board = releasedBoard(name);
    board.once("kill", () => board.put("arcade.saves", releasedLog("[9,9,99]")));
    await flash(board, image);
    expect(board.changes.filter(({ whileRunning }) => whileRunning)).toEqual([]);
    expect(String(savesAtBoot(board)[0].payload)).toBe("[9,9,99]");
  });

  test("replaces a picture with another of the same size, though both end in their own CRC", async () => {
    const withPicture = (text) => {
      const data = Buffer.alloc(500, text);
      data.writeUInt32LE(crc32(data.subarray(0, -4)), 496);
      return fakeImage(name, { more: [{ name: "arcade.picture", data }] });
    };
    const board = await flashedBoard(withPicture("cat"), SAVES);
    await flash(board, withPicture("dog"));
    expectFlashed(board, withPicture("dog"), SAVES);
  });

  test("with --erase-saves asks first", async () => {
    const board = await flashedBoard(image, SAVES);
    await expect(flash(board, image, { eraseSaves: true })).rejects.toThrow(/Add --yes to erase them/);
    expectUntouched(board);
    await flash(board, image, { eraseSaves: true, yes: true });
    expectFlashed(board, image, []);
  });

  test("replaces saves that it cannot read only with consent", async () => {
    const board = releasedBoard(name, { "arcade.saves": "ARC\x09 who knows" });
    await expect(flash(board, image)).rejects.toThrow(/damaged or come from a newer version. Add --yes/);
    expectUntouched(board);
    await flash(board, image, { yes: true });
    expectFlashed(board, image, []);
  });
});

describe("someone else's boot files", () => {
  test.for([".bootcde", ".bootrst", ".varimg"])("%s is replaced only with consent", async (name) => {
    const board = new FakeBoard({ id: "PIXLJS", files: { [name]: "blink()" } });
    await expect(flash(board, fakeImage("pixljs"))).rejects.toThrow(`starts another program (${name})`);
    expectUntouched(board);
    await flash(board, fakeImage("pixljs"), { yes: true });
    expectFlashed(board, fakeImage("pixljs"), []);
  });

  test.for(["banglejs2", "pixljs"])(
    "are never touched on a Bangle.js, even by the profile %s",
    async (name) => {
      const board = new FakeBoard({
        id: "BANGLEJS2",
        files: { ".bootcde": "clock()", ".boot0": "settings()" },
      });
      await flash(board, fakeImage(name), { yes: true, force: true });
      expect(board.files.has("arcade.app.js")).toBe(true);
      expect(
        board.changes.filter(({ wrote, erased, compacted }) => compacted || (wrote ?? erased)[0] === "."),
      ).toEqual([]);
    },
  );
});

describe("a Pico's program page", () => {
  const image = fakeImage("pico-ssd1306");
  const erases = ({ changes }) => changes.filter(({ erasedPage }) => erasedPage === 0x08060000).length;

  test("leaves Storage to the saves and the picture", async () => {
    const { files } = await flashedBoard(image);
    expect([...files.keys()]).toEqual([
      "arcade.board",
      "arcade.picture",
      ".bootcde",
      "arcade.pad",
      "arcade.log",
    ]);
  });

  test.for([0, 100_000])("with someone else's data at %i is erased only with consent", async (offset) => {
    const board = new FakeBoard();
    board.page.memory.write("theirs", offset);
    await expect(flash(board, image)).rejects.toThrow(
      /another program has put data there.*Add --yes to erase that data/,
    );
    expectUntouched(board);
    await flash(board, image, { yes: true });
    expectFlashed(board, image, []);
  });

  test("is not used if Espruino itself reaches into it", async () => {
    const board = Object.assign(new FakeBoard(), { firmwareEnd: 0x60800 });
    await expect(flash(board, image, { yes: true, force: true })).rejects.toThrow("reaches into the flash");
    expectUntouched(board);
  });

  test("is erased only when it is full, or damaged", async () => {
    const imageOf = (game) => fakeImage("pico-ssd1306", { games: [game], gameBytes: 40_000 });
    const board = new FakeBoard();
    const counts = [];
    for (const game of ["one", "two", "three", "four", "five"]) {
      if (game === "five") board.page.memory[131_000] = 0;
      await flash(board, imageOf(game));
      expectFlashed(board, imageOf(game), []);
      counts.push(erases(board));
    }
    expect(counts).toEqual([0, 0, 0, 1, 2]);
  });

  test("starts nothing if a file arrives damaged, and the next flash mends it", async () => {
    const board = await flashedBoard(fakeImage("pico-ssd1306", { mark: "old" }));
    board.on("write", (_, chunk) => chunk.includes("new shell") && (chunk[99] ^= 1));
    await expect(flash(board, image)).rejects.toThrow("arcade.app.js arrived damaged");
    expect(canStart(board)).toBe(false);
    await flash(board.removeAllListeners("write"), image);
    expectFlashed(board, image, []);
  });

  test("is not looked for on another board that the profile is forced on", async () => {
    const board = new FakeBoard({ id: "PUCKJS" });
    await flash(board, image, { force: true });
    expect(installedOn(board)).toEqual({ ...byName(image.files), ".bootcde": expect.anything() });
    expect([await flash(board, image, { force: true }), hostOf(board).said]).toEqual([[], []]);
  });
});
