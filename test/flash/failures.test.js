import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { SerialPort } from "serialport";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { FakeBoard } from "../flasher/fake-board.js";
import {
  canStart,
  expectUntouched,
  RELEASED_SAVES,
  releasedBoard,
  savesAtBoot,
} from "../flasher/fake-build.js";
import { scratchFolder } from "../support/command.js";
import { arcade, expectFailure, expectSuccess, plugIn } from "./bench.js";

const flash = (port, options, ...more) =>
  arcade(["flash", "--board", "pico-ssd1306", "--port", port, ...more], options);

// Fills the build's cache, so that the time limit is on the failure and not on the compiler.
beforeAll(async () => {
  for (const name of ["pico-ssd1306", "pixljs"]) await buildFirmware({}, loadProfile(name));
});

describe("flash says what went wrong, and what to do, with", () => {
  test("no port at all", async () => {
    expectFailure(await arcade(["flash"]), /No board was found on a USB port/);
  });

  test("a port that does not exist", async () => {
    expectFailure(await flash(join(scratchFolder(), "gone")), /There is no port .*gone/);
  });

  test("a file that is no port", async () => {
    const path = join(scratchFolder(), "notes");
    writeFileSync(path, "");
    expectFailure(await flash(path), /Cannot open .*notes as a serial port/);
  });

  test("a busy port", async () => {
    const { port } = await plugIn();
    const holder = new SerialPort({ path: port, baudRate: 9600, autoOpen: false });
    await promisify(holder.open.bind(holder))();
    onTestFinished(() => void holder.close());
    expectFailure(await flash(port), /in use by another program/);
  });

  test("no permission", async () => {
    const { port } = await plugIn();
    chmodSync(port, 0);
    // Root opens anything, until it gives that up.
    const prefix =
      process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] : [];
    expectFailure(await flash(port, { prefix }), /no permission to open/);
  });

  test("a silent device", async () => {
    const { port } = await plugIn(new FakeBoard(), () => false);
    expectFailure(await flash(port), /No board answered/);
  });

  test("a device that chatters and echoes but is no Espruino", async () => {
    const board = new FakeBoard();
    board.write = (text) => board.print(text);
    const chatter = setInterval(() => board.print("$GPGGA,,,,"), 100);
    onTestFinished(() => clearInterval(chatter));
    expectFailure(await flash((await plugIn(board)).port), /No board answered/);
  });

  test.for([
    ["the wrong board", { id: "ESP32" }, /is ESP32, but the profile pico-ssd1306 is for Espruino Pico/],
    ["old firmware", { version: "2v24.52" }, /runs Espruino 2v24.52, and needs 2v25 or later.*backup/],
    ["very old firmware", { version: "1v99" }, /needs 2v25 or later. Update/],
    ["too little RAM", { totalBlocks: 1000 }, /has 950 blocks of RAM free .* pico-ssd1306 needs [\d,]+\./],
    ["full Storage", { files: { "log.csv": Buffer.alloc(45_000) } }, /Storage is too full/],
    ["someone else's .bootcde", { files: { ".bootcde": "blink()" } }, /another program .* Add --yes/],
  ])("%s, which it leaves as it was", async ([, description, cause]) => {
    const { board, port } = await plugIn(new FakeBoard(description));
    expectFailure(await flash(port), cause);
    expectUntouched(board);
  });

  test("an ESP32 older than 2v27, even when forced", async () => {
    const { port } = await plugIn(new FakeBoard({ id: "ESP32", version: "2v26" }));
    expectFailure(await flash(port, {}, "--force"), /needs 2v27 or later/);
  });

  test("Storage that fills up although it reported room", async () => {
    const { board, port } = await plugIn();
    board.on(
      "write",
      (name) => name === "arcade.picture" && (board.storage.erase(name), (board.cannotCompact = true)),
    );
    expectFailure(await flash(port), /Storage is too full/);
  });

  test("a pulled cable, which the next flash mends", async () => {
    const { board, port } = await plugIn();
    board.unplugAt((line) => line.includes("Flash") && board.page.memory[2000] < 0xff);
    expectFailure(await flash(port), /connection to .* was lost|stopped answering/);
    expect(canStart(board)).toBe(false);

    expectSuccess(await flash((await plugIn(board)).port));
    expect(board.started).toEqual([".bootcde"]);
  });

  test("a power cut that wipes a Pixl.js as it compacts, whose saves the next flash of that board puts back", async () => {
    const home = scratchFolder();
    const flashPixl = async (board) =>
      arcade(["flash", "--board", "pixljs", "--port", (await plugIn(board)).port], { home });
    const board = releasedBoard("pixljs");
    board.once("compact", () => board.losePowerAt(board.steps, "inside"));
    const result = await flashPixl(board);
    expectFailure(result, /next flash keeps the saves/);
    const [, copy] = /a copy in (.+)\.\n/.exec(result.stderr);
    board.powerOn();
    expect(board.files.size).toBe(0);

    const other = new FakeBoard({ id: "PIXLJS" });
    expectSuccess(await flashPixl(other));
    expect((await flashPixl(board)).stdout).toContain("saves are put back");
    expect([savesAtBoot(other), savesAtBoot(board), existsSync(copy)]).toEqual([[], RELEASED_SAVES, false]);
  });

  test("a board that goes quiet half-way", async () => {
    const { board, port } = await plugIn();
    board.on("write", (name) => (board.isOn = name !== "page"));
    expectFailure(await flash(port), /stopped answering/);
  });

  test("a CRC mismatch, after which nothing boots", async () => {
    const { board, port } = await plugIn();
    board.on(
      "write",
      (name, chunk) => name === "page" && chunk.includes("arcade.app.js") && (chunk[99] ^= 1),
    );
    expectFailure(await flash(port), /arcade.app.js arrived damaged .*CRC mismatch/);
    expect(canStart(board)).toBe(false);
  });

  test("an error that the interpreter prints after starting", async () => {
    const { board, port } = await plugIn();
    board.on("start", () => setTimeout(() => board.print("Uncaught Error: \x1b[31mno memory"), 500));
    const result = await flash(port);
    expectFailure(result, /stopped with "Uncaught Error: .*no memory"/);
    expect(result.stderr).not.toContain("\x1b");
  });

  test("an error that the firmware catches and only draws", async () => {
    const { board, port } = await plugIn();
    board.on("start", () => (board.globals.arcadeError = "I2C Write: no ACK"));
    expectFailure(await flash(port), /stopped with "I2C Write: no ACK"/);
  });

  test.for(["espruino", "serialport"])("no %s package", async (name) => {
    const { port } = await plugIn();
    expectFailure(await flash(port, { machine: { missing: [name] } }), `optional package "${name}"`);
  });

  test.for([
    [["--board", "banglejs2"], /This machine has no Bluetooth/],
    [["--port", "c0:ff:ee:00:00:01"], /This machine has no Bluetooth/],
    [["--board", "pixljs"], /no Bluetooth .* USB serial adapter .* power only/],
  ])("no Bluetooth, given %j", async ([args, cause]) => {
    expectFailure(await arcade(["flash", ...args]), cause);
  });

  test("a Bluetooth library that throws because its service is not running", async () => {
    const machine = { deadBus: join(scratchFolder(), "bus") };
    expectFailure(await arcade(["flash", "--port", "Bangle.js 0001"], { machine }), /has no Bluetooth/);
  });

  test("a Bluetooth device that is out of range", async () => {
    const result = await arcade(["flash", "--port", "Bangle.js 0001"], { machine: { bluetooth: [] } });
    expectFailure(result, /No Bluetooth device Bangle.js 0001 is in range/);
  });
});

test.for([
  ["--board", "gameboy"],
  ["--games", "gameboy"],
  ["--add", "--games", "gameboy"],
  ["--picture", "gameboy.png"],
  ["--start", "gameboy", "--no-start"],
])("flash refuses %s %s before it sends the board a byte", async (args) => {
  const { board, port } = await plugIn();
  const { status, stderr } = await arcade(["flash", "--port", port, ...args]);
  expect([status, stderr, board.heard]).toEqual([1, expect.stringContaining("gameboy"), ""]);
});

test("noise that looks like XOFF does not use up the time for the greeting", async () => {
  const { board, port } = await plugIn(new FakeBoard({ id: "ESP32" }));
  // As an ESP32 does when its port is opened, it prints noise and misses the first line.
  board.write = () => {
    board.print("\xe0\x13\xfe");
    setTimeout(() => delete board.write, 500);
  };
  const result = await arcade(["doctor", "--port", port]);
  expectSuccess(result);
  expect(result.stdout).toMatch(/Board: +ESP32\n/);
  expect(result.seconds).toBeLessThan(9);
});
