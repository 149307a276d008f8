import { describe, expect, it, vi } from "vitest";
import {
  cartridgeFile,
  decodeHeader,
  encodeHeader,
  headersIn,
  libraryFile,
} from "../../toolchain/formats/cartridge.ts";
import { SETUP_FILE } from "../../toolchain/formats/image.ts";
import { brimmingFiles } from "../support/crowded-saves.js";
import { build, Handheld, play } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { tetrisSaves } from "../support/tetris.js";

const BOARD = "esp32-ili9341";
const fileIn = ({ files }, name) => files.find((file) => file.name === name).data;
const idsIn = ({ files }) => headersIn(files).map(({ id }) => id);

describe("the Start menu", () => {
  it("lists what Storage holds at boot, in the games' own order", async () => {
    const { storage } = (await play(BOARD)).board;
    const handheld = await play(BOARD, { games: "link,silver" });
    const games = () =>
      handheld
        .boot()
        .rows()
        .filter((row) => GAMES.includes(row.toLowerCase()));
    expect(games()).toEqual(["Silver", "Link"]);

    const { files } = handheld.board.storage;
    files.delete(cartridgeFile("link"));
    for (const [name, data] of storage.files) if (name.endsWith(".classic")) files.set(name, data);
    expect(games()).toEqual(["Classic", "Silver"]);
    expect(handheld.choose("Classic").shows("Tetris")).toBe(true);
  });

  it("stands in for a game to boot into that is gone", async () => {
    const handheld = await play(BOARD, { start: "link" });
    handheld.board.storage.files.delete(cartridgeFile("link"));
    expect(handheld.boot().rows()).toEqual(expect.arrayContaining(["Classic", "Records"]));
  });
});

describe.each([BOARD, "pixljs"])("a cartridge on %s", (board) => {
  /** Its code would be a fault, if it ran. */
  function changeHeader(files, change) {
    const name = cartridgeFile("modern");
    files.set(name, Buffer.from(`${encodeHeader({ ...decodeHeader(files.get(name)), ...change })}throw 1`));
  }
  async function putOtherScreens(files) {
    const { deviceKey } = decodeHeader(fileIn(await build("banglejs2"), cartridgeFile("modern")));
    changeHeader(files, { deviceKey });
  }

  it.each([
    ["is for another interface", "version", (files) => changeHeader(files, { interfaceVersion: "99" })],
    ["is for another screen", "screen", putOtherScreens],
    [
      "needs another library",
      "version",
      (files) => changeHeader(files, { library: { name: "tetris", seal: "other" } }),
    ],
    ["lacks its library", "version", (files) => files.delete(libraryFile("tetris"))],
  ])("that %s is named as such, and never run", async (_, word, spoil) => {
    for (const [start, steps] of [
      [undefined, "choose Modern"],
      [undefined, "choose Records, choose Modern"],
      ["modern", "wait 1"],
    ]) {
      const handheld = await play(board, { start });
      await spoil(handheld.board.storage.files);
      handheld.boot().do(steps);
      expect(
        ["Modern", "Made for another", `${word}. Flash`].filter((text) => !handheld.shows(text)),
      ).toEqual([]);
      expect(handheld.tap("ok").rows()).toContain("Classic");
      expect(handheld.board.storage.bytesWritten).toBe(0);
    }
  });

  it("is opened and played without a read of any other game's files", async () => {
    const handheld = await play(board);
    const read = vi.spyOn(handheld.board.storage, "read");
    handheld.tap("ok left ok menu");
    const names = read.mock.calls.map(([name]) => name);
    expect(names).toEqual(expect.arrayContaining([cartridgeFile("classic"), libraryFile("tetris")]));
    expect(names.filter((name) => /silver|modern|slide|numbers|picture|link/.test(name))).toEqual([]);
  });
});

it.each([BOARD, "pico-ssd1306"])(
  "on %s, each file is the same bytes whatever else is installed",
  async (board) => {
    const all = await build(board);
    for (const options of [
      ...GAMES.map((games) => ({ games })),
      { games: "classic,link", start: "link", set: ["timer=off"] },
    ]) {
      const { files } = await build(board, options);
      for (const { name, data } of files.filter((file) => file.name !== SETUP_FILE))
        expect(data, `${name} with ${options.games}`).toEqual(fileIn(all, name));
    }
  },
);

it("a game that is taken off keeps its saves, through a roll-over, until it is back", async () => {
  const saves = {
    ...tetrisSaves("modern", { piece: "T", score: 700, settings: [2] }),
    "modern.table2": { scores: [900] },
  };
  const without = await build("pixljs", { games: "link" });
  const { board } = new Handheld(without, { files: brimmingFiles(saves, without) }).do(
    "choose Link, choose Play, wait 500, tap menu",
  );
  expect(board.storage.pagesErased).toBe(1);
  const files = new Map([...board.storage.files].filter(([name]) => name.startsWith("arcade.log")));
  const back = await play("pixljs", { start: "modern", files });
  expect(["Modern Ultra", "Score 700", "Best 900"].filter((text) => !back.shows(text))).toEqual([]);
});

describe("with no --games", () => {
  it.each([
    [undefined, ["classic", "modern"]],
    ["modern", ["classic", "modern"]],
    ["silver", ["silver", "modern"]],
    ["numbers", ["classic", "numbers", "picture"]],
    ["link", ["link"]],
  ])("a Pixl.js that starts in %s holds %j", async (start, held) => {
    const built = await build("pixljs", { start });
    expect([idsIn(built), built.manifest.leftOut]).toEqual([held, GAMES.filter((id) => !held.includes(id))]);
  });

  it.each(["pico-ssd1306", "pico-ili9341", "banglejs2"])("%s holds every game", async (board) => {
    const built = await build(board);
    expect([idsIn(built), built.manifest.leftOut]).toEqual([GAMES, []]);
  });
});
