import { expect, test } from "vitest";
import { encodeLog } from "../../toolchain/formats/save-log.ts";
import { byName, canStart, cutAtEveryLine, FakeBoard, savesAtBoot } from "./fake-board.js";
import { fakeBuild, installFiles } from "./fake-build.js";

const SAVES = [{ slot: 4, version: 1, payload: Buffer.from("[12]") }];
const FILES = { ...byName(fakeBuild("old")), "arcade.saves": encodeLog(SAVES, 64) };

const boardOf = (id, bluetoothBlocks, more) =>
  Object.assign(new FakeBoard({ id, files: FILES, totalBlocks: 4000 }), { bluetoothBlocks }, more);
const flash = (board, options) => installFiles(board.connect(), fakeBuild("new"), options);

test.for([0, 2000])(
  "an ESP32 whose Bluetooth takes %i blocks has it switched off, and is told",
  async (blocks) => {
    const board = boardOf("ESP32", blocks);
    const told = [];
    await flash(board, { tell: (news) => told.push(news) });
    expect([board.hasBluetooth, told, canStart(board)]).toEqual([false, ["switchingBluetoothOff"], true]);
    expect(savesAtBoot(board)).toEqual(SAVES);
    await flash(board, { tell: (news) => told.push(news) });
    expect(told).toHaveLength(1);
  },
);

test("a cable that is pulled around the restart costs no save, and the next flash finishes", () =>
  cutAtEveryLine(
    () => boardOf("ESP32", 2000),
    (connection) => installFiles(connection, fakeBuild("new")),
    async (board) => {
      expect(savesAtBoot(board)).toEqual(SAVES);
      await flash(board);
      expect([board.hasBluetooth, canStart(board), savesAtBoot(board)]).toEqual([false, true, SAVES]);
    },
  ));

test("another program's boot file, which the switch would erase, is asked about first", async () => {
  const board = new FakeBoard({ id: "ESP32", files: { ".bootcde": "blink()" } });
  await expect(flash(board)).rejects.toThrow("starts another program");
  expect(board.changes).toEqual([]);
});

test.for(["ESP32C3_IDF4", "ESP32S3_IDF4"])(
  "%s keeps Bluetooth unless RAM is short, and then asks",
  async (id) => {
    const roomy = boardOf(id, 300);
    await flash(roomy);
    expect(roomy.hasBluetooth).toBe(true);

    const short = boardOf(id, 2000);
    await expect(flash(short)).rejects.toThrow(/restarting for ever.*Add --yes to switch Bluetooth off/);
    expect(short.changes).toEqual([]);
    await flash(short, { yes: true });
    expect([short.hasBluetooth, canStart(short)]).toEqual([false, true]);
  },
);

test("keeping the radios leaves Bluetooth on and marks the board, until a default flash", async () => {
  const board = boardOf("ESP32", 0);
  await flash(board, { radios: "keep" });
  expect([board.hasBluetooth, board.files.has("arcade.radios")]).toEqual([true, true]);
  await flash(board);
  expect([board.hasBluetooth, board.files.has("arcade.radios")]).toEqual([false, false]);
  await flash(board, { radios: "restore" });
  expect([board.hasBluetooth, board.files.has("arcade.radios"), canStart(board)]).toEqual([true, true, true]);
});

test("a board that is short of RAM with its radios kept is refused unchanged", async () => {
  const board = boardOf("ESP32", 2000);
  await expect(flash(board, { radios: "keep" })).rejects.toThrow("Its Bluetooth, which is kept on");
  expect(board.changes).toEqual([]);
});

test("a board that is still short after the switch gets its boot file back", async () => {
  const board = boardOf("ESP32", 500, { totalBlocks: 3000 });
  await expect(flash(board)).rejects.toThrow("has 2,970 blocks of RAM free");
  expect(Object.fromEntries(board.files)).toEqual(FILES);
  expect(board.isRunning).toBe(true);
});
