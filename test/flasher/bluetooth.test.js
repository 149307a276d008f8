import { expect, test } from "vitest";
import { cutAtEveryLine } from "./cuts.js";
import { FakeBoard } from "./fake-board.js";
import {
  canStart,
  fakeImage,
  flash as flashImage,
  hostOf,
  RELEASED_SAVES as SAVES,
  releasedBoard,
  savesAtBoot,
} from "./fake-build.js";

const PROFILES = { ESP32: "cyd", ESP32C3_IDF4: "esp32c3-ssd1306", ESP32S3_IDF4: "esp32s3-st7789" };

const boardOf = (id, bluetoothBlocks, more) =>
  Object.assign(releasedBoard(PROFILES[id]), { totalBlocks: 4000, bluetoothBlocks }, more);
const flash = (board, options) => flashImage(board, fakeImage(PROFILES[board.id]), options);
const keepsRadios = ({ files }) => !!JSON.parse(files.get("arcade.setup")).keepsRadios;

test.for([0, 2000])(
  "an ESP32 whose Bluetooth takes %i blocks has it switched off, and is told",
  async (blocks) => {
    const board = boardOf("ESP32", blocks);
    const told = hostOf(board).said;
    await flash(board);
    expect([board.hasBluetooth, told, canStart(board)]).toEqual([false, ["switchingBluetoothOff"], true]);
    expect(savesAtBoot(board)).toEqual(SAVES);
    await flash(board);
    expect(told).toHaveLength(1);
  },
);

test("a cable that is pulled around the restart costs no save, and the next flash finishes", () =>
  cutAtEveryLine(
    () => boardOf("ESP32", 2000),
    flash,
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
  expect([board.hasBluetooth, keepsRadios(board)]).toEqual([true, true]);
  await flash(board);
  expect([board.hasBluetooth, keepsRadios(board)]).toEqual([false, false]);
  await flash(board, { radios: "restore" });
  expect([board.hasBluetooth, keepsRadios(board), canStart(board)]).toEqual([true, true, true]);
});

test("a board that is short of RAM with its radios kept is refused unchanged", async () => {
  const board = boardOf("ESP32", 2000);
  await expect(flash(board, { radios: "keep" })).rejects.toThrow("Its Bluetooth, which is kept on");
  expect(board.changes).toEqual([]);
});

test("a board that is still short after the switch gets its boot file back", async () => {
  const board = boardOf("ESP32", 500, { totalBlocks: 3000 });
  await expect(flash(board)).rejects.toThrow("has 2,970 blocks of RAM free");
  expect(board.files).toEqual(boardOf("ESP32").files);
  expect(board.isRunning).toBe(true);
});
