// The flasher, at the prompt of the boards' own firmware.
import { describe, expect, it, onTestFinished } from "vitest";
import { install } from "../../toolchain/flasher/install.ts";
import { boardSaves } from "../../toolchain/flasher/saves.ts";
import { start } from "../../toolchain/flasher/start.ts";
import { BOOT_CODE } from "../../toolchain/formats/image.ts";
import { decodeHalf, encodeHalf } from "../../toolchain/formats/saves/half.ts";
import { LOG_FILE, readSaves } from "../../toolchain/formats/saves/stored.ts";
import { quietHost } from "../flasher/fake-build.js";
import { build } from "../support/builds.js";
import { RELEASES, storageOf } from "../support/releases.js";
import { savedIn } from "../support/saves.js";
import { seeded } from "../support/seeded.js";
import { overCable } from "./cable.js";
import { Chip } from "./chip.js";
import { choose, open, pause, QUIET_MS, resume, titleOf, waitForText } from "./player.js";
import { everyGameSaved, fullLog, gamesIn, hasRolledOver, modernAt } from "./positions.js";

/** A Pico chooses its console a second after power-on. */
const CONSOLE_MS = 1500;
const RELEASED_PROGRAM = ["data", "tetris", "slide", "link", "app.js"];
const RELEASED_SIZES = {
  "pico-ssd1306": [2628, 9971, 4576, 6410, 15757],
  pixljs: [2657, 8862, 4102, 5029, 10344],
};
const RELEASED = storageOf(RELEASES[0]);
/** A record is padded to whole words as it is written. */
const RELEASED_SAVES = decodeHalf(encodeHalf(readSaves(RELEASED), 1));
const ROWS_IN_SIGHT = 4;
const CUTS_OF_EACH_KIND = 2;
/** Of the 400 that the games must leave on a Pixl.js. */
const MOST_FLASHER_BLOCKS = 280;

/** A board with only Espruino and these files, which is not yet on. */
function chipFor(built, files) {
  const chip = Object.assign(new Chip(built), { hasAdapter: true });
  chip.flash = chip.firmware.plainFlash(files);
  onTestFinished(() => chip.powerOff());
  return chip;
}

function releasedChip(built) {
  const { name } = built.profile;
  const program = RELEASED_PROGRAM.map((part, index) => [
    `arcade.${part}`,
    Buffer.alloc(RELEASED_SIZES[name][index], ";"),
  ]);
  return chipFor(built, new Map([["arcade.board", name], ...program, ...RELEASED, [".bootcde", BOOT_CODE]]));
}

/** Returns the names of the files that were sent. */
async function flashAsItRuns(chip, built, host = quietHost()) {
  const sent = await overCable(chip, async (board) => {
    const files = await install(board, built, {}, host);
    await start(board, built.manifest);
    return files;
  });
  chip.build = built;
  expect(chip.memory().flags.filter((flag) => flag !== "LOW_MEMORY")).toEqual([]);
  return sent.map(({ name }) => name);
}

const flash = (chip, built, host) => flashAsItRuns(chip.boot().advance(CONSOLE_MS), built, host);

function expectStartMenu(chip) {
  chip.boot();
  for (const game of gamesIn(chip.build).slice(0, ROWS_IN_SIGHT)) waitForText(chip, titleOf(game));
}

function expectReleasedSaves(chip) {
  expectStartMenu(chip);
  expect(readSaves(chip.files())).toEqual(RELEASED_SAVES);
}

/** Fills the log where it lies. The firmware erases a half only if that is on whole pages. */
function expectRollOver(chip) {
  chip.powerOff();
  fullLog(modernAt(1), chip.build).get(LOG_FILE).copy(chip.files().get(LOG_FILE));
  const before = chip.saved("modern.unfinished");
  open(chip.boot(), "modern");
  resume(chip);
  pause(chip);
  expect(hasRolledOver(chip.rest(QUIET_MS).files())).toBe(true);
  expect(chip.saved("modern.unfinished")).not.toEqual(before);
}

describe.each(["pico-ssd1306", "pixljs"])("on %s", (board) => {
  it("a blank board gets games that start, save and roll their log over", async () => {
    const chip = chipFor(await build(board));
    await flash(chip, chip.build);
    expectStartMenu(chip);
    open(chip, "modern");
    choose(chip, "Play");
    pause(chip.advance(1000));
    expect(chip.rest(QUIET_MS).boot().saved("modern.unfinished")).toBeDefined();
    expectRollOver(chip);
    expect(chip.exceptions).toEqual([]);
  });

  it("release 1's saves outlast the flash, and open", async () => {
    const chip = releasedChip(await build(board));
    await flash(chip, chip.build);
    expectReleasedSaves(chip);
    open(chip, "modern");
    expect(chip.shows("Resume")).toBe(true);
    expectRollOver(chip);
    expect(chip.exceptions).toEqual([]);
  });

  it("a restore replaces the saves, from either half", async () => {
    const chip = chipFor(await build(board, { games: "modern" }));
    await flash(chip, chip.build);
    for (const saves of [RELEASED_SAVES.slice(1), RELEASED_SAVES]) {
      await overCable(chip, (board) => boardSaves(board, quietHost().copy).replace(saves, board.chip));
      expect(readSaves(chip.files())).toEqual(saves);
    }
    expectReleasedSaves(chip);
  });
});

it.each([
  ["pico-ssd1306", ["modern,link", "modern", "modern,silver"]],
  ["pixljs", ["classic,modern", "slide", "classic,modern"]],
])("on %s, other games replace only what differs, and keep the saves", async (board, lists) => {
  const [first, ...others] = await Promise.all(lists.map((games) => build(board, { games })));
  const chip = releasedChip(first);
  await flash(chip, first);
  expect(await flash(chip, first)).toEqual([]);
  for (const built of others) {
    const isOnBoard = ({ name, data, keepExisting }) =>
      keepExisting || chip.build.files.some((file) => file.name === name && file.data.equals(data));
    const starter = board === "pixljs" ? ".bootcde" : "arcade.setup";
    const changed = built.files.filter((file) => file.name === starter || !isOnBoard(file));
    expect((await flash(chip, built)).sort()).toEqual(changed.map(({ name }) => name).sort());
    expectReleasedSaves(chip);
  }
  expectRollOver(chip);
});

it("a flash in the middle of a Pixl.js's largest game leaves it RAM, and lets it save", async () => {
  const running = await build("pixljs");
  const saves = everyGameSaved(running);
  const chip = Object.assign(new Chip(running, { files: fullLog(saves, running) }), { hasAdapter: true });
  onTestFinished(() => chip.powerOff());
  open(chip.boot(), "modern");
  choose(chip, "Resume");
  const { freeBlocks } = chip.advance(CONSOLE_MS).memory();
  await flashAsItRuns(chip, await build("pixljs", { games: "slide" }));
  expect(freeBlocks - chip.memory().freeBlocks).toBeLessThan(MOST_FLASHER_BLOCKS);
  expectStartMenu(chip);
  const savedNow = (name) => savedIn(chip.files(), name, running);
  const { "modern.unfinished": before, ...others } = saves;
  expect(savedNow("modern.unfinished")[0], "the time played").toBeGreaterThan(before[0]);
  for (const [name, value] of Object.entries(others)) expect(savedNow(name), name).toMatchObject(value);
  expect(chip.exceptions).toEqual([]);
});

it("a Pico's program page is erased of another program's data, but only with a yes", async () => {
  const chip = releasedChip(await build("pico-ssd1306", { games: "modern" }));
  const {
    programStart,
    chip: { programPage },
  } = chip.firmware;
  chip.flash.fill("other", programStart, programStart + programPage.bytes);
  await expect(flash(chip, chip.build)).rejects.toThrow("another program");
  expect(chip.erases).toBe(0);
  await flash(chip, chip.build, quietHost(true));
  expectReleasedSaves(chip);
});

/** The flash after the first `count` changes. If the last is an erase, it is cut short and leaves random bits. */
function cutShort(start, changes, count) {
  const flash = Buffer.from(start);
  for (const { address, size, word } of changes.slice(0, count))
    if (size) flash.fill(0xff, address, address + size);
    else flash.writeUInt32LE(word, address);
  const { address, size = 0 } = changes[count - 1];
  const random = seeded(count);
  for (let at = address; at < address + size; at++) flash[at] = random(256);
  return flash;
}

/** A sample of each: in or just after an erase, at either end of a run of words, and anywhere. */
function cutsAmong(changes) {
  const random = seeded(1);
  const counts = changes.map((_, index) => index + 1);
  const follows = (index) => changes[index]?.address === changes[index - 1]?.address + 4;
  const edges = counts.filter((count) => !follows(count) || !follows(count - 1));
  const sample = (some) =>
    some.length <= CUTS_OF_EACH_KIND
      ? some
      : Array.from({ length: CUTS_OF_EACH_KIND }, () => some[random(some.length)]);
  return [
    ...sample(counts.filter((count) => changes[count - 1].size || changes[count - 2]?.size)),
    ...sample(edges),
    ...sample(counts),
  ];
}

it.each([
  ["pico-ssd1306", "release 1", "modern"],
  ["pico-ssd1306", "modern,link", "modern,silver"],
  ["pixljs", "slide", "modern"],
])("on %s, a power cut between %s and %s is mended by the next flash", async (board, from, games) => {
  const built = await build(board, { games });
  const chip = releasedChip(built);
  if (from !== "release 1") await flash(chip, await build(board, { games: from }));
  chip.powerOff();
  const [before, changes] = [chip.flash, []];
  chip.onFlash = (change) => changes.push(change);
  await flash(chip, built);
  chip.onFlash = undefined;

  for (const count of cutsAmong(changes)) {
    chip.powerOff();
    chip.flash = cutShort(before, changes, count);
    const host = quietHost();
    // A Pico needs no copy on the computer.
    if (board === "pixljs") host.copy.keep(RELEASED_SAVES);
    await flash(chip, built, host);
    expectReleasedSaves(chip);
  }
});
