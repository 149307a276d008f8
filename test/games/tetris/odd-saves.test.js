// A record can be whole and still hold nonsense.
import { describe, expect, it } from "vitest";
import { CHIPS } from "../../../firmware/boards/chips.ts";
import { encodeSaves } from "../../../toolchain/formats/saves/stored.ts";
import { sweep } from "../../support/depth.js";
import { play } from "../../support/handheld.js";
import { savesOf } from "../../support/saves.js";
import { seeded } from "../../support/seeded.js";
import { tetrisSaves } from "../../support/tetris.js";

const BOARD = "pico-ssd1306";
const ODD = [
  -1,
  0,
  1,
  3,
  27,
  28,
  43,
  299,
  999,
  1.5,
  2 ** 31,
  null,
  true,
  "",
  "9",
  "1".repeat(260),
  [],
  [[]],
  {},
];

/** Replaces or removes one item, at any depth. */
function spoil(value, random) {
  if (!Array.isArray(value) || !value.length || !random(12)) return ODD[random(ODD.length)];
  const index = random(value.length);
  return random(12) ? value.with(index, spoil(value[index], random)) : value.slice(0, index);
}

describe.each(["classic", "silver", "modern"])("%s", (game) => {
  it("either plays a spoiled save, or reports it once and loses nothing else", async () => {
    const random = seeded(13);
    const unfinished = `${game}.unfinished`;
    const piece = game === "classic" ? 3 : "T";
    const good = tetrisSaves(game, { piece, row: 4, well: ["##.#######"], next: Array(4).fill(piece) })[
      unfinished
    ];
    const outcomes = new Set();
    for (let round = 0; round < sweep(20, 60); round++) {
      const saves = {
        [`${game}.table0`]: { scores: [500] },
        [unfinished]: good.with(1, spoil(good[1], random)),
      };
      const handheld = await play(BOARD, { start: game, saves });
      const isRefused = handheld.shows("A damaged save");
      outcomes.add(isRefused);
      handheld.do("tap ok, tap left, tap up, tap y, tap ok, wait 1200, tap ok, wait 1200, tap menu, reboot");
      expect(handheld.shows("A damaged save"), JSON.stringify(saves)).toBe(false);
      expect(handheld.saved(`${game}.table0`).scores).toContain(500);
    }
    expect(outcomes.size).toBe(2);
  });
});

it.each(["modern.settings", "modern.unfinished"])(
  "a save of %s that is not JSON, or of the wrong shape, is reported once",
  async (name) => {
    for (const text of ["abc", '"text"', "[[[]]]", "{}"]) {
      const [save] = savesOf({ [name]: 0 });
      const files = encodeSaves([{ ...save, payload: Buffer.from(text) }], CHIPS.PICO_R1_3);
      const handheld = await play(BOARD, { start: "modern", files });
      expect(handheld.shows("A damaged save"), text).toBe(true);
      expect(handheld.tap("ok").shows("Hold")).toBe(true);
      expect(handheld.do("reboot").shows("Hold")).toBe(true);
    }
  },
);

describe("an unfinished Marathon", () => {
  const SPRINT = [1, 0, 2, 1];

  it("keeps its own settings, whatever becomes of the others", async () => {
    const saves = tetrisSaves("modern", { piece: "T", settings: [0, 4, 2, 1], isOldest: true });
    const opened = await play(BOARD, { start: "modern", saves });
    const later = {
      "modern.settings": SPRINT,
      "modern.unfinished": opened.tap("ok menu").saved("modern.unfinished"),
    };
    expect((await play(BOARD, { start: "modern", saves: later })).shows("Marathon")).toBe(true);
  });

  it("of version 1 is known by its lines, if the settings say Sprint", async () => {
    const saves = tetrisSaves("modern", { piece: "T", lines: 55, settings: SPRINT, isOldest: true });
    expect((await play(BOARD, { start: "modern", saves })).shows("Marathon")).toBe(true);
  });
});
