import { describe, expect, test } from "vitest";
import { BOOT_CODE, storedSize } from "../../toolchain/formats/image.ts";
import { encodeLog } from "../../toolchain/formats/save-log.ts";
import { byName, canStart, cutAtEveryLine, FakeBoard } from "./fake-board.js";
import { fakeBuild, installFiles } from "./fake-build.js";

const flash = (board, files, options = {}) => installFiles(board.connect(), files, options);
const contents = (board) => Object.fromEntries(board.files);
const SAVES = encodeLog([{ slot: 4, version: 1, payload: Buffer.from("[12]") }], 3072);
const PLAYERS = { "arcade.saves": SAVES, "arcade.picture": Buffer.from("my picture") };

describe.concurrent("an interrupted flash", () => {
  test.for([
    ["PICO_R1_3", { bangle: false }],
    ["BANGLEJS2", { bangle: true }],
  ])("never starts a mix of two builds on %s, and the next flash mends it", async ([id, kind]) => {
    const before = { ...byName(fakeBuild("old", { ...kind, games: ["tetris", "link"] })), ...PLAYERS };
    const files = fakeBuild("new", kind);
    const after = { ...byName(files), ...PLAYERS };
    await cutAtEveryLine(
      () => new FakeBoard({ id, files: before }),
      (board) => installFiles(board, files),
      async (board, outcome) => {
        expect(outcome).toMatch(/connection to fake was lost/);
        if (canStart(board)) {
          // An `.info` longer than one write may be cut short, but only once all that it starts is whole.
          const [now, ...wholes] = [contents(board), before, after].map((all) => ({
            ...all,
            "arcade.info": 0,
          }));
          expect(wholes).toContainEqual(now);
        }
        await flash(board, files);
        expect(contents(board)).toEqual(after);
      },
    );
  });

  test("does not leave half a picture to be kept as the player's", async () => {
    const chosen = { name: "arcade.picture", data: Buffer.alloc(2000, "chosen picture") };
    const files = fakeBuild("new");
    await cutAtEveryLine(
      () => new FakeBoard(),
      (board) => installFiles(board, [...files.slice(0, -1), chosen]),
      async (board) => {
        await flash(board, files);
        expect([byName(files), byName([...files, chosen])]).toContainEqual(contents(board));
      },
    );
  });

  test("knows a .bootcde that lost power half-way as its own", async () => {
    const torn = Buffer.alloc(BOOT_CODE.length, 0xff).fill(BOOT_CODE, 0, 12);
    const board = new FakeBoard({ files: { ".bootcde": torn } });
    await flash(board, fakeBuild("new"));
    expect(String(board.files.get(".bootcde"))).toBe(BOOT_CODE);
  });
});

describe.concurrent("flashing again", () => {
  const installed = () => ({ ...byName(fakeBuild("old")), ...PLAYERS });

  test("changes nothing when the build is the same", async () => {
    const board = new FakeBoard({ files: installed() });
    await flash(board, fakeBuild("old"));
    board.changes = [];
    expect(await flash(board, fakeBuild("old"))).toEqual([]);
    expect(board.changes).toEqual([]);
  });

  test("erases a game that was left out, and keeps the player's files and everyone else's", async () => {
    const kept = {
      ...PLAYERS,
      "arcade.notes": Buffer.from("not ours"),
    };
    const board = new FakeBoard({ files: { ...installed(), ...kept } });
    const files = fakeBuild("new", { games: ["tetris"] }).slice(0, -1);
    await flash(board, files);
    expect(contents(board)).toEqual({ ...byName(files), ...kept });
  });

  test("stops the game before it writes, and keeps what the game saved as it stopped", async () => {
    const board = new FakeBoard({ files: { ".bootcde": BOOT_CODE } });
    board.on("kill", () => board.put("arcade.saves", "last words"));
    await flash(board, fakeBuild("new"));
    expect(board.changes.filter(({ whileRunning }) => whileRunning)).toEqual([]);
    expect(String(board.files.get("arcade.saves"))).toBe("last words");
  });

  test("counts what it replaces as free, to the byte", async () => {
    const spareOfOneRecord = storedSize(24);
    const totalBytes = Object.values(installed()).reduce(
      (sum, data) => sum + storedSize(data.length),
      spareOfOneRecord,
    );
    const board = new FakeBoard({ totalBytes, files: installed() });
    await flash(board, fakeBuild("new"));
    expect(contents(board)).toEqual({ ...byName(fakeBuild("new")), ...PLAYERS });

    const tight = new FakeBoard({ totalBytes, files: installed() });
    const larger = fakeBuild("new").with(2, { name: "arcade.app.js", data: Buffer.alloc(1001, "x") });
    await expect(flash(tight, larger)).rejects.toThrow(/Storage is too full/);
    expect([tight.changes, tight.isRunning]).toEqual([[], true]);
  });

  test("with --erase-saves asks first, then writes only the header of a fresh log", async () => {
    const board = new FakeBoard({ files: { ...installed(), "arcade.spare": "spare" } });
    const files = fakeBuild("old");
    await expect(flash(board, files, { eraseSaves: true })).rejects.toThrow(/Add --yes to erase them/);
    expect(board.changes).toEqual([]);

    await flash(board, files, { eraseSaves: true, yes: true });
    expect(contents(board)).toEqual({ ...byName(files), "arcade.picture": PLAYERS["arcade.picture"] });
    expect(board.changes.filter(({ wrote }) => wrote === "arcade.saves")).toMatchObject([{ bytes: 4 }]);
  });
});

describe.concurrent("someone else's boot files", () => {
  test.for([".bootcde", ".bootrst", ".varimg"])("%s is replaced only with consent", async (name) => {
    const board = new FakeBoard({ files: { [name]: "blink()" } });
    await expect(flash(board, fakeBuild("new"))).rejects.toThrow(`starts another program (${name})`);
    expect([board.changes, board.isRunning]).toEqual([[], true]);

    await flash(board, fakeBuild("new"), { yes: true });
    expect(contents(board)).toEqual(byName(fakeBuild("new")));
  });

  test.for([true, false])("are never touched on a Bangle.js (its own profile: %s)", async (bangle) => {
    const board = new FakeBoard({
      id: "BANGLEJS2",
      files: { ".bootcde": "clock()", ".boot0": "settings()" },
    });
    await flash(board, fakeBuild("new", { bangle }), { yes: true });
    expect(board.files.has("arcade.app.js")).toBe(true);
    expect(board.changes.filter(({ wrote, erased }) => (wrote ?? erased)?.startsWith("."))).toEqual([]);
  });
});
