// The power fails at every byte that is written, and in the middle of every erase.
import { describe, expect, it } from "vitest";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";
import { brimmingFiles } from "../support/crowded-saves.js";
import { IS_QUICK, sweep } from "../support/depth.js";
import { build, Handheld } from "../support/handheld.js";
import { saveFiles } from "../support/saves.js";
import { nearlyOver, tetrisSaves } from "../support/tetris.js";

const BOARDS = ["pixljs", "banglejs2", ...sweep([], ["pico-ssd1306", "pico-ili9341", "esp32-ili9341"])];
const OTHERS = { "classic.table0": { scores: [200], initials: "OLD" }, "silver.table0": { scores: [17] } };
const IN_MID_GAME = { ...OTHERS, ...tetrisSaves("classic", { well: ["##..##..##"], piece: 0, score: 300 }) };
const AT_THE_END = { ...OTHERS, ...tetrisSaves("classic", nearlyOver(300)) };

const savesIn = ({ board }) =>
  JSON.stringify(readSaves(board.storage.files).map(({ game, part, payload }) => [game, part, `${payload}`]));

/** A quick run has every cut in an erase, a header or a checksum, which lie at the two ends. */
const cutsWithin = (count) =>
  [...Array(count).keys()].filter((at) => !IS_QUICK || at < 6 || at > count - 6 || at % 19 === 0);

/** Gives the handheld as it boots after each cut of `act`, having checked that it has the old saves or the new. */
function* afterEachCut(built, files, act) {
  const before = savesIn(new Handheld(built, { files }));
  const whole = act(new Handheld(built, { files }));
  expect(savesIn(whole)).not.toBe(before);
  for (const bytes of cutsWithin(whole.board.storage.bytesWritten)) {
    const handheld = new Handheld(built, { files });
    handheld.board.storage.bytesUntilPowerCut = bytes;
    expect(act(handheld).board.storage.powerFailed).toBe(true);
    expect([before, savesIn(whole)], `after ${bytes} bytes`).toContain(savesIn(handheld.boot()));
    yield handheld.shows("damaged") ? handheld.tap("menu") : handheld;
  }
}

describe.each(BOARDS)("on %s", (board) => {
  describe.each([
    ["is appended", saveFiles],
    ["rolls the log over", brimmingFiles],
  ])("a power cut in what %s", (_, filesOf) => {
    it("leaves a pause's game as it was or as it is, and saving goes on", async () => {
      const built = await build(board, { start: "classic" });
      const playAndPause = (handheld) => handheld.do("tap menu, wait 1700, tap menu");
      for (const handheld of afterEachCut(built, filesOf(IN_MID_GAME, built), playAndPause)) {
        expect(handheld.shows("Best 200")).toBe(true);
        const [playedMs] = handheld.saved("classic.unfinished");
        expect(playAndPause(handheld).boot().shows("Paused")).toBe(true);
        expect(handheld.saved("classic.unfinished")[0]).toBeGreaterThan(playedMs);
      }
    });

    it("enters an ending's result once", async () => {
      const built = await build(board, { start: "classic" });
      const lose = (handheld) => handheld.do("tap menu, wait 5000");
      for (const handheld of afterEachCut(built, filesOf(AT_THE_END, built), lose)) {
        if (handheld.shows("Paused")) lose(handheld);
        expect(handheld.saved("classic.table0")).toMatchObject({ scores: [300, 200], initials: "AAAOLD" });
        expect(handheld.boot().shows("Paused")).toBe(false);
      }
    });
  });
});

it.each(BOARDS)("on %s, a power cut in the very first save leaves saving whole", async (board) => {
  const built = await build(board, { start: "classic" });
  for (const handheld of afterEachCut(built, new Map(), (each) => each.do("wait 100, tap menu"))) {
    expect(handheld.do("wait 100, tap menu, reboot").shows("Paused")).toBe(true);
  }
});
