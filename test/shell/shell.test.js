import { describe, expect, it } from "vitest";
import { play, TESTED_BOARDS } from "../support/handheld.js";
import { findText, isBlank } from "../support/read-screen.js";
import { nearlyOver, playFrom, tetrisSaves } from "../support/tetris.js";

const WITH_BUTTONS = ["esp32-ili9341", "pico-ssd1306", "pixljs"];
/** An ESP32 silences its radios once more, this long after it boots. */
const RADIOS_MS = 1000;

it.each(WITH_BUTTONS)("on %s, the ending that hides a game's score says it", async (board) => {
  const handheld = await playFrom(board, "silver", { piece: "O", score: 17 });
  for (let drop = 0; drop < 30 && !handheld.shows("Game Over!"); drop++) handheld.do("tap ok, wait 1500");
  expect(handheld.shows("Game Over! 17")).toBe(true);
});

function wakeUpsIn(handheld, ms) {
  const before = handheld.board.meters.wakeUps;
  return handheld.advance(ms).board.meters.wakeUps - before;
}

/** Taps the row with this text. */
function touchText(handheld, text) {
  const { x, y } = findText(handheld.picture(), text);
  return handheld.do(`touch ${x + 4} ${y + 4}`);
}

describe.each(WITH_BUTTONS)("the shell on %s", (board) => {
  it("goes from the Start menu into a game, through its controls, and back", async () => {
    const handheld = await play(board);
    expect(handheld.choose("Modern").shows("Play")).toBe(true);
    expect(handheld.tap("up up up ok").shows("Endless")).toBe(true);
    // The pointer is back on Controls, which is three rows from wrapping round to Play.
    expect(handheld.tap("left down down down ok menu").shows("Paused")).toBe(true);
    expect(handheld.tap("up ok").shows("Classic")).toBe(true);
    expect(handheld.tap("ok").shows("Resume")).toBe(true);
  });

  it("has no timer ticking in a menu, paused or asleep", async () => {
    const handheld = (await play(board)).advance(RADIOS_MS);
    expect(wakeUpsIn(handheld, 170_000)).toBe(0);
    expect(wakeUpsIn(handheld.tap("ok menu"), 170_000)).toBe(0);
    expect(wakeUpsIn(handheld.advance(11_000), 86_000_000)).toBe(0);
  });

  it("pauses, saves and goes dark after three minutes, and the waking press does nothing else", async () => {
    const handheld = await play(board, { start: "numbers" });
    expect(isBlank(handheld.tap("left up").do("wait 179000"))).toBe(false);
    expect(isBlank(handheld.do("wait 1100"))).toBe(true);
    expect(handheld.do("press ok, wait 1000, release ok").shows("Paused")).toBe(true);
    expect(handheld.do("reboot").shows("Paused")).toBe(true);
  });
});

describe("the shell", () => {
  it("keeps the best score, and only the best", async () => {
    const saves = { "classic.table0": { scores: [500] } };
    for (const [score, line, best] of [
      [300, "Number 2", 500],
      [800, "New best!", 800],
    ]) {
      const handheld = await play("pico-ssd1306", {
        start: "classic",
        saves: { ...saves, ...tetrisSaves("classic", nearlyOver(score)) },
      });
      expect(handheld.do("tap ok, wait 3200").shows(line)).toBe(true);
      expect(handheld.do("reboot, tap menu").shows(`Best ${best}`)).toBe(true);
    }
  });

  it("does not start again from a press that was meant for the game", async () => {
    const handheld = await playFrom("pico-ssd1306", "classic", nearlyOver(0));
    expect(handheld.do("tap ok, wait 200, tap ok, tap ok, wait 2000").shows("Game Over!")).toBe(true);
  });

  it("keeps a game's settings", async () => {
    const handheld = (await play("esp32-ili9341")).tap("down down ok down right menu");
    expect(handheld.do("reboot").tap("down down ok").shows("Sprint")).toBe(true);
  });

  it("plays short sounds that end, and none once muted", async () => {
    const handheld = await play("pico-ssd1306");
    const tones = [];
    handheld.board.onTone = (hertz) => tones.push(hertz);
    handheld.tap("ok ok").do("wait 900").tap("menu up ok");
    expect(tones).toEqual([1760, 1174, 0, 880, 0]);
    handheld.choose("Sound").do("reboot").tap("ok ok ok").do("wait 900");
    expect(tones.slice(5).filter(Boolean)).toEqual([]);
  });

  it("lists only the games that were built", async () => {
    const handheld = await play("pico-ssd1306", { games: "link" });
    expect(["Link", "Classic"].map((title) => handheld.shows(title))).toEqual([true, false]);
  });

  it.each(["esp32-ili9341", "pixljs"])(
    "has a hardware check on %s that lights each button while it is pressed",
    async (board) => {
      const handheld = await play(board, { hardwareCheck: true });
      const dark = handheld.screenHash();
      for (const button of handheld.board.buttons) {
        const name = button === "ok" ? "OK" : button[0].toUpperCase() + button.slice(1);
        const inkOf = () => findText(handheld.picture(), name).ink;
        const before = inkOf();
        handheld.do(`press ${button}, wait 100`);
        expect(inkOf(), button).not.toBe(before);
        expect(handheld.do(`release ${button}, wait 100`).screenHash()).toBe(dark);
      }
    },
  );

  it.each(TESTED_BOARDS)(
    "on %s gives the same pixels for the same seed, and others for another",
    async (board) => {
      const screens = await Promise.all(
        [1, 1, 2].map(async (seed) => (await play(board, { start: "numbers", seed })).screenHash()),
      );
      expect(new Set(screens).size).toBe(2);
    },
  );
});

describe("by touch", () => {
  it.each(["cyd", "banglejs2"])("menus on %s are tapped", async (board) => {
    const handheld = await play(board);
    expect(touchText(touchText(handheld, "Modern"), "Marathon").shows("Sprint")).toBe(true);
    expect(handheld.choose("Quit").shows("Classic")).toBe(true);
  });

  it("a finger that rests on a row, or slides off it, chooses nothing", async () => {
    const handheld = await play("cyd");
    const { x, y } = findText(handheld.picture(), "Silver");
    expect(handheld.do(`finger ${x} ${y}, wait 5000`).shows("Classic")).toBe(true);
    expect(handheld.do(`finger ${x} 900, wait 50, lift, wait 50`).shows("Classic")).toBe(true);
  });

  it("the CYD reads its touch chip only during a touch", async () => {
    const handheld = (await play("cyd")).advance(RADIOS_MS).do("touch 300 100");
    const { busBytes } = handheld.board.meters;
    expect(wakeUpsIn(handheld, 100_000) + handheld.board.meters.busBytes).toBe(busBytes);
  });
});
