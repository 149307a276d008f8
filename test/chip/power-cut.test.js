// Cuts the power after every word that the boards' own firmware writes to flash, and in the middle of every erase.
import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";
import { build } from "../support/builds.js";
import { saveFiles } from "../support/saves.js";
import { seeded } from "../support/seeded.js";
import { bootChip, expectAmong, expectHealthy, twinOf } from "./checks.js";
import { Chip } from "./chip.js";
import { ENDINGS } from "./endings.js";
import { open, pause, QUIET_MS, resume, tap, waitUntil } from "./player.js";
import { fullLog, hasRolledOver, modernAt } from "./positions.js";

const KEPT = { initials: "ZOE", "silver.table0": { scores: [12] } };
const TORN_ERASES = 4;

function endRound(chip) {
  tap(chip, "ok", 1);
  waitUntil(chip, () => chip.asleep && !chip.saved("classic.unfinished"), "the game to end", 500);
}

const CASES = {
  "a save": { game: "modern", saves: modernAt(1), act: pause },
  "a roll-over": { game: "modern", saves: modernAt(1), act: pause, isFull: true },
  "an ending": {
    game: "classic",
    saves: { ...ENDINGS.classic.saves(), "classic.table0": { scores: [7] } },
    act: endRound,
  },
};

/** Each state of the flash on the way through these changes. An erase that is cut short leaves random bits. */
function* statesOf(start, changes) {
  const flash = Buffer.from(start);
  const random = seeded(1);
  for (const { address, size, word } of changes) {
    for (let torn = 0; size && torn < TORN_ERASES; torn++) {
      for (let at = address; at < address + size; at++) flash[at] = random(256);
      yield flash;
    }
    if (size) flash.fill(0xff, address, address + size);
    else flash.writeUInt32LE(word, address);
    yield flash;
  }
}

/** The saves, and what the simulator shows of them in the Start menu and in the game. */
function stateOf(chip, game) {
  const twin = twinOf(chip);
  const startMenu = twin.picture();
  open(twin, game);
  return { saves: readSaves(chip.files()), startMenu, opened: twin.picture() };
}

describe.each(["pico-ssd1306", "pixljs"])("on %s", (board) => {
  it.each(Object.keys(CASES))(
    "a cut during %s leaves all the games, and the saves of just before or just after",
    async (name) => {
      const { game, saves, act, isFull } = CASES[name];
      const built = await build(board);
      const chip = bootChip(built, { files: (isFull ? fullLog : saveFiles)({ ...KEPT, ...saves }, built) });
      const [start, before, changes] = [chip.flash, stateOf(chip, game), []];
      chip.onFlash = (change) => changes.push(change);
      open(chip, game);
      resume(chip);
      act(chip);
      const after = stateOf(chip.rest(QUIET_MS), game);
      expect(after.saves).not.toEqual(before.saves);
      expect(hasRolledOver(chip.files())).toBe(!!isFull);

      const outcomes = [];
      for (const flash of statesOf(start, changes)) {
        const cut = Object.assign(new Chip(built), { flash });
        try {
          // A record that was cut short is reported once.
          if (cut.boot().shows("damaged")) tap(cut, "ok", QUIET_MS);
          const found = readSaves(cut.files());
          expect([before.saves, after.saves]).toContainEqual(found);
          outcomes.push(isDeepStrictEqual(found, after.saves));
          const expected = outcomes.at(-1) ? after : before;
          expectAmong(cut.picture(), [expected.startMenu], "the Start menu");
          open(cut, game);
          // A game with no options and nothing to resume starts at once, with a piece that is drawn by lot.
          if (game === "classic" && expected === after) expect(cut.shows("Resume")).toBe(false);
          else expectAmong(cut.picture(), [expected.opened], "the opened game");
          expectHealthy(cut);
        } finally {
          cut.powerOff();
        }
      }
      expect(outcomes.indexOf(true), "only the last word makes the change").toBe(outcomes.length - 1);
    },
  );
});

it.each(["pico-ssd1306", "pixljs"])(
  "on %s, saves that a compaction has moved erase nothing, and say what to do",
  async (board) => {
    const built = await build(board);
    const chip = bootChip(built, { files: fullLog(modernAt(1), built), isCompacted: true });
    open(chip, "modern");
    const [files, erases] = [chip.files(), chip.erases];
    resume(chip);
    pause(chip);
    expect(chip.rest(QUIET_MS).shows("flash again")).toBe(true);
    expect([chip.files(), chip.erases]).toEqual([files, erases]);
  },
);
