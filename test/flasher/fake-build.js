// Small stand-ins for a build and for the host that flashes it, and ways to look at what a flash has left.
import { runInNewContext } from "node:vm";
import { crc32 } from "node:zlib";
import { expect } from "vitest";
import { confirm } from "../../cli/ask.ts";
import { halfStrideOf } from "../../firmware/boards/chip.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenKindOf } from "../../firmware/boards/displays.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { install } from "../../toolchain/flasher/install.ts";
import { encodeHeader } from "../../toolchain/formats/cartridge.ts";
import { BOOT_CODE } from "../../toolchain/formats/image.ts";
import { pageBootCode } from "../../toolchain/formats/program-page.ts";
import { encodeRecord } from "../../toolchain/formats/saves/record.ts";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";
import { sealed } from "../../toolchain/formats/seal.ts";
import { FakeBoard } from "./fake-board.js";

/** One profile for each chip that keeps its files in a way of its own. */
export const KINDS = ["pico-ssd1306", "pixljs", "esp32-ssd1306", "banglejs2"];

const ROLES = {
  "arcade.app.js": "starter",
  ".bootcde": "launcher",
  "arcade.info": "launcher",
  "arcade.picture": "player",
};

export const byName = (files) => Object.fromEntries(files.map(({ name, data }) => [name, data]));

export const save = (game, length = 4, fill = "7") => ({
  game,
  part: 0,
  payload: Buffer.alloc(length, fill),
});

/** The shell's file says which build it is from. `more` has files that are added, or put in place of others. */
export function fakeImage(
  board,
  { mark = "new", games = ["classic", "link"], gameBytes = 1000, more = [] } = {},
) {
  const profile = loadProfile(board);
  const chip = CHIPS[profile.chip];
  const cartridge = (id) => {
    const header = {
      place: 1,
      title: id,
      id,
      interfaceVersion: "1",
      deviceKey: "key",
      saveId: id,
      saveVersion: 1,
    };
    return {
      name: `arcade.game.${id}`,
      data: sealed(Buffer.from(encodeHeader(header).padEnd(gameBytes, id))),
    };
  };
  const bootCode = chip.programPage ? pageBootCode(chip.programPage.address) : BOOT_CODE;
  const all = [
    { name: "arcade.app.js", data: sealed(Buffer.alloc(1000, `${mark} shell;`)) },
    ...games.map(cartridge),
    { name: "arcade.setup", data: Buffer.from("{}") },
    { name: "arcade.picture", data: Buffer.alloc(500, "default picture"), keepExisting: true },
    {
      name: chip.isWatch ? "arcade.info" : ".bootcde",
      data: Buffer.from(chip.isWatch ? "{info}" : bootCode),
    },
    ...more,
  ];
  const files = [...new Map(all.map((file) => [file.name, file])).values()];
  const manifest = {
    roles: Object.fromEntries(files.map(({ name }) => [name, ROLES[name] ?? "program"])),
    starts: chip.isWatch ? "arcade.app.js" : ".bootcde",
    needs: { chip: profile.chip, freeBlocks: chip.neededBlocks[screenKindOf(profile)] },
    leftOut: [],
    stockProfile: board,
  };
  return { profile, manifest, files };
}

/** A host with nobody at the terminal. `said` has all that it was told, and `backups` what it was to keep for good. */
export function quietHost(yes = false) {
  let kept;
  const [said, backups] = [[], []];
  return {
    said,
    backups,
    confirm: (situation, action) => confirm(situation, action, yes),
    tell: (news) => said.push(news),
    warn: (sentences) => said.push(sentences),
    backUp: (saves) => backups.push(saves),
    copy: { recall: () => kept, keep: (saves) => (kept = saves), forget: () => (kept = undefined) },
    progress: { start() {}, increment() {} },
  };
}

/** The computer that a board is plugged into, which is the same each time. */
export const hostOf = (board) => (board.host ??= quietHost());

export function flash(board, image, { yes, host = hostOf(board), ...options } = {}) {
  return install(board.connect(), image, options, { ...host, confirm: quietHost(yes).confirm });
}

/** Release 1's log, with Classic's settings in it. */
export function releasedLog(payload = "[1,0,20]") {
  const log = Buffer.alloc(3072, 0xff).fill("ARC\x01", 0, 4);
  encodeRecord({ key: 256 + 4, payload: Buffer.from(payload) }).copy(log, 4);
  return log;
}
export const RELEASED_SAVES = [{ game: "classic", part: 0, payload: Buffer.from("[1,0,20]") }];
export const RELEASED_BACKUP = JSON.stringify({
  format: "espruino-arcade backup",
  version: 1,
  records: [{ slot: 4, version: 1, data: "[1,0,20]" }],
  crc32: crc32(releasedLog().subarray(4, 16)),
});

/** A board as release 1 left it. */
export function releasedBoard(name, files = {}) {
  const { chip } = loadProfile(name);
  const program = ["data", "tetris", "slide", "link", "app.js"].map((part) => [
    `arcade.${part}`,
    "1.0;".repeat(1100),
  ]);
  const launcher = CHIPS[chip].isWatch ? { "arcade.info": "{1.0}" } : { ".bootcde": BOOT_CODE };
  const all = {
    "arcade.board": name,
    ...Object.fromEntries(program),
    ...launcher,
    "arcade.saves": releasedLog(),
  };
  return new FakeBoard({ id: chip, files: { ...all, ...files } });
}

/** A board that has this image and these saves, and has been switched on since. */
export async function flashedBoard(image, saves = [], files = {}) {
  const board = new FakeBoard({ id: image.profile.chip, files });
  const host = quietHost();
  host.copy.keep(saves);
  await flash(board, image, { host });
  return new FakeBoard({ like: board });
}

/** The files that the Pico's own boot code finds in its page. */
function pageFiles({ page }) {
  const memoryArea = (address, length) =>
    page.memory.toString("latin1", address - page.address, address - page.address + length);
  const globals = { E: { memoryArea }, eval() {} };
  if (page) runInNewContext(pageBootCode(page.address), globals);
  return Object.entries(globals.arcadeFiles ?? {}).map(([name, text]) => [name, Buffer.from(text, "latin1")]);
}

/** By name, all the files of Storage and of the page, except those that the flasher makes itself. */
export function installedOn(board) {
  const files = [...board.files, ...pageFiles(board)];
  return Object.fromEntries(files.filter(([name]) => !/^arcade\.(log(\.\d)?|pad|board)$/.test(name)));
}

/** A launcher that is still erased, or whose end is, starts nothing. */
export function canStart(board) {
  const files = installedOn(board);
  const launcher = files[".bootcde"] ?? files["arcade.info"];
  return (
    launcher?.at(-1) < 0xff && (!launcher.includes("arcadeFiles") || files["arcade.setup"]?.at(-1) < 0xff)
  );
}

/** The saves that the firmware would find. */
export const savesAtBoot = ({ files }) => readSaves(files);

/** The log lies on whole pages, and no compaction would move it. */
export function expectAligned(board) {
  const chip = CHIPS[board.id];
  if (chip.isWatch) return;
  const compacted = new FakeBoard({ like: board });
  compacted.storage.compact();
  const [{ at, data }, later] = [board, compacted].map(({ storage }) => storage.find("arcade.log"));
  expect([at % chip.pageBytes, data.length, later.at]).toEqual([0, 2 * halfStrideOf(chip), at]);
}

export function expectFlashed(board, image, saves, others = {}) {
  expect(installedOn(board)).toEqual({ ...byName(image.files), ...others });
  expect(savesAtBoot(board)).toEqual(saves);
  expectAligned(board);
}

export const expectUntouched = (board) => expect([board.changes, board.isRunning]).toEqual([[], true]);
