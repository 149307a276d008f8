// Deal numbers, and `--set`.
import { describe, expect, it } from "vitest";
import { sweep } from "../support/depth.js";
import { build, play } from "../support/handheld.js";
import { touchText } from "../support/menus.js";
import { replay, startSession } from "../support/session.js";
import { openGame, startPlaying } from "../support/tour.js";

/** The state that the game saves now. */
function stateOf(handheld, game) {
  handheld.board.warnOfExit();
  return handheld.saved(`${game}.unfinished`)[1];
}
const piecesOf = ([, pose, , , , queue]) => [pose, ...queue].map((next) => "IOTSZJL"[next >> 2]).join("");
const dealt = async (board, game, seed, ...set) =>
  (await play(board, { start: game, set: ["deal=4711", ...set], seed })).advance(200);

// These are a promise: a deal's number means the same in every release.
describe("deal 4711", () => {
  it.each([
    ["esp32-ili9341", 1],
    ["cyd", 2],
    ["esp32-ssd1306", 3],
    ["pico-ili9341", 4],
    ["pixljs", 5],
  ])("is the same on %s with seed %i", async (board, seed) => {
    expect(piecesOf(stateOf(await dealt(board, "modern", seed), "modern"))).toBe("JIZOLST");
    for (const puzzle of ["numbers", "picture"])
      expect(stateOf(await dealt(board, puzzle, seed), puzzle)[1].join()).toBe(
        "6,15,13,9,1,7,8,5,10,2,3,4,11,12,14,0",
      );
  });

  it.each([["esp32-ili9341", 1], ["pico-ili9341", 2], ...sweep([], [["240x320", 3]])])(
    "lays the same Link tiles on %s",
    async (board, seed) => {
      expect(stateOf(await dealt(board, "link", seed), "link")[0].slice(0, 30)).toBe(
        "MBMDGXMUBMBDUJ  LGLXGMDXMXMLJM",
      );
    },
  );

  it.each([
    ["pixljs", "LECALKGMLE NNAMKNKGAL AKLAGGNNCA ELMMMMCAEN ECCKNLAMCE MGGNECCKLE"],
    ["cyd", "MLMJGLUXLU MJDBXGMDJM GGJDXUMDJJ LJDBUMJXXD MBGBDLGBBX LXXUDGBMUG UUBGGULLMU"],
    ["banglejs2", "JBGUMJ XJMUUG DGLLXD DUBBDJ XBXMMG"],
  ])("has its own Link tiles for the grid of %s", async (board, rows) => {
    expect(stateOf(await dealt(board, "link", 1), "link")[0].replace(/ +/g, " ")).toBe(rows);
  });

  it.each(["esp32-ssd1306", "pixljs"])("has the same holes in Dig on %s", async (board) => {
    const [well] = stateOf(await dealt(board, "modern", 4, "mode=dig"), "modern");
    expect(
      well
        .match(/.{10}/g)
        .map((row) => row.indexOf("0"))
        .join(""),
    ).toBe("1490328675");
  });
});

it("neither holding nor a power cut changes the pieces to come", async () => {
  async function queueAfter(steps) {
    const handheld = await dealt("esp32-ssd1306", "modern", 1);
    for (const step of steps) step(handheld);
    return stateOf(handheld, "modern")[5];
  }
  const drop = (handheld) => handheld.tap("ok");
  const hold = (handheld) => handheld.tap("y");
  const cut = (handheld) => handheld.tap("menu").boot().tap("ok").advance(700);
  expect(await queueAfter([drop, hold, drop, cut, hold, drop, drop, drop])).toEqual(
    await queueAfter(Array(6).fill(drop)),
  );
});

it("Link's deal is whole at once, and the same after a power cut", async () => {
  const handheld = await play("esp32-ili9341", { start: "link", set: ["deal=4711"] });
  expect(stateOf(handheld, "link")[1]).toBe("");
  const whole = stateOf(await dealt("esp32-ili9341", "link", 1), "link")[0];
  expect(stateOf(handheld.boot().tap("ok").advance(200), "link")[0]).toBe(whole);
});

describe("a deal's number", () => {
  it("is shown in the pause menu, and typing it gives that game on another board", async () => {
    const first = startPlaying(openGame(await play("esp32-ssd1306", { seed: 8 }), "numbers")).tap("menu");
    const [, [, tiles], , , number] = first.saved("numbers.unfinished");
    expect(first.shows(`Deal ${number}`)).toBe(true);

    const second = openGame(await play("cyd"), "numbers").choose("Deal");
    for (const digit of String(number)) {
      const key = "123456789 0".indexOf(digit);
      second.do(`wait 400, touch ${53 + 106 * (key % 3)} ${60 + 40 * Math.floor(key / 3)}`);
    }
    expect(stateOf(startPlaying(touchText(second, "Done")), "numbers")[1]).toEqual(tiles);
  });

  it("is dealt again by one press at the end, and Again deals another", async () => {
    const handheld = await dealt("esp32-ssd1306", "modern", 1);
    const first = piecesOf(stateOf(handheld, "modern"));
    const lose = () => handheld.tap("ok ".repeat(14).trim()).advance(6000);
    expect(lose().shows("Deal 4711")).toBe(true);
    expect(piecesOf(stateOf(handheld.tap("x"), "modern"))).toBe(first);
    expect(piecesOf(stateOf(lose().choose("Again"), "modern"))).not.toBe(first);
  });

  it("is dealt again with its own settings, whatever the menu has been changed to", async () => {
    const handheld = await dealt("esp32-ssd1306", "numbers", 1);
    const [, tiles] = stateOf(handheld, "numbers");
    handheld
      .tap("left up menu")
      .do("choose New game, choose Rows, tap menu, choose Same deal again, choose Yes");
    expect(stateOf(handheld, "numbers").slice(1, 3)).toEqual([tiles, 0]);
  });
});

describe("--set", () => {
  it("takes the menu's words in any letter case", async () => {
    const handheld = await play("esp32-ssd1306", {
      start: "MODERN",
      set: ["Mode=Ultra", "start-level=7", "repeat after=100", "SOFT_DROP=instant"],
    });
    handheld.tap("menu");
    expect(handheld.saved("modern.unfinished")[2]).toEqual([2, 6, 0, 1, 3]);
  });

  it.each([
    [
      { start: "modern", set: ["speed=3"] },
      /no setting "speed".*mode, start-level, repeat-after, repeat-every, soft-drop, deal/,
    ],
    [{ start: "modern", set: ["mode=zen"] }, /Choose one of marathon, sprint, ultra, dig/],
    [{ start: "link", set: ["gravity"] }, /Choose one of off, down/],
    [{ start: "link", set: ["deal=0"] }, /from 1 to 99999/],
    [{ start: "classic", set: ["deal=5"] }, /It has none/],
    [{ start: "numbers", set: ["tiles=black"] }, /does not allow tiles=black/],
    [{ set: ["mode=dig"] }, /Add --start/],
  ])("refuses %j, and lists what is right", async (options, message) => {
    await expect(build("esp32-ili9341", options)).rejects.toThrow(message);
  });

  it("is carried by a recorded script", async () => {
    const session = await startSession({
      board: "esp32-ssd1306",
      start: "modern",
      set: ["mode=dig", "deal=7"],
    });
    const script = String(session.script().data);
    expect(script).toContain('"set":["mode=dig","deal=7"]');
    expect(await replay(script)).toEqual(Buffer.from(session.picture().rgb));
  });
});
