import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { FakeBoard } from "../flasher/fake-board.js";
import { expectFlashed, RELEASED_SAVES, releasedLog, savesAtBoot } from "../flasher/fake-build.js";
import { scratchFolder } from "../support/command.js";
import { arcade, expectFailure, expectSuccess, plugIn } from "./bench.js";

const ADDRESS = "c0:ff:ee:00:00:01";
const CLOCK = { ".bootcde": Buffer.from("clock()") };

async function expectInstalled(board, name, others = {}) {
  expectFlashed(board, await buildFirmware({}, loadProfile(name)), [], others);
  expect(String(board.files.get("arcade.board"))).toBe(name);
}

const onlyAt = (baud) => (port) =>
  new RegExp(`speed ${baud} `).test(execFileSync("sh", ["-c", 'stty < "$0"', port]));

describe("over a cable", () => {
  test("flash finds the only port, puts the built bytes on 2v25 firmware, and starts them", async () => {
    const theirs = { "notes.txt": Buffer.from("keep me") };
    const { board, port } = await plugIn(new FakeBoard({ version: "2v25", files: theirs }));
    expectSuccess(await arcade(["flash", "--board", "pico-ssd1306"], { machine: { usb: [port] } }));
    await expectInstalled(board, "pico-ssd1306", theirs);
    expect(board.changes.at(-1).wrote).toBe(".bootcde");
    expect(board.started).toEqual([".bootcde"]);
  });

  test.for([
    ["PIXLJS", 9600, [], "pixljs"],
    ["ESP32", 115200, ["--board", "esp32-ssd1306"], "esp32-ssd1306"],
  ])("%s is reached at %i baud, and --no-start leaves it stopped", async ([id, baud, args, name]) => {
    const { board, port } = await plugIn(new FakeBoard({ id }), onlyAt(baud));
    expectSuccess(await arcade(["flash", "--port", port, "--no-start", ...args]));
    await expectInstalled(board, name);
    expect(board.started).toEqual([]);
  });

  test("an ESP32 has its Bluetooth switched off and on again, and --keep-radios leaves it", async () => {
    const { board, port } = await plugIn(
      Object.assign(new FakeBoard({ id: "ESP32" }), { bluetoothBlocks: 1500 }),
    );
    const args = ["flash", "--board", "esp32-ssd1306", "--port", port];
    expectFailure(await arcade([...args, "--keep-radios"]), /Bluetooth, which is kept on.*--force/);
    const result = await arcade(args);
    expectSuccess(result);
    expect(result.stdout).toMatch(/Switching Bluetooth off.*--restore-bluetooth/);
    expect(board.hasBluetooth).toBe(false);
    await expectInstalled(board, "esp32-ssd1306");
    expectSuccess(await arcade([...args, "--restore-bluetooth", "--force"]));
    expect(board.hasBluetooth).toBe(true);
  });

  test("half a line that an earlier run left at the prompt does no harm", async () => {
    const { board, port } = await plugIn(new FakeBoard({ id: "PIXLJS" }));
    board.write('try{print(atob("AAAA');
    expectSuccess(await arcade(["flash", "--board", "pixljs", "--port", port]));
  });

  test("backup and restore carry saves from one chip to another, even off firmware too old for the games", async () => {
    const from = await plugIn(new FakeBoard({ version: "2v19", files: { "arcade.saves": releasedLog() } }));
    const to = await plugIn(new FakeBoard({ id: "ESP32" }));
    const file = join(scratchFolder(), "saves.json");
    expectSuccess(await arcade(["backup", file, "--port", from.port]));
    expect([from.board.changes, from.board.isRunning]).toEqual([[], true]);
    expectSuccess(await arcade(["restore", file, "--port", to.port]));
    expect(savesAtBoot(to.board)).toEqual(RELEASED_SAVES);
  });
});

describe("questions", () => {
  test("among several ports it asks, and a script is told to give --port", async () => {
    const [first, second] = [await plugIn(), await plugIn()];
    const machine = { usb: [first.port, second.port] };
    const args = ["flash", "--board", "pico-ssd1306"];
    expectFailure(await arcade(args, { machine }), `Add --port with one of ${first.port}, ${second.port}`);
    const { stdout } = await arcade(args, { machine, typed: "2" });
    expect(stdout).toMatch(/\[.{40}\] \d+%/);
    expect([first.board.heard, second.board.started]).toEqual(["", [".bootcde"]]);
  });

  test("among several profiles it asks once, and the board remembers", async () => {
    const { board, port } = await plugIn();
    const args = ["flash", "--port", port];
    expectFailure(await arcade(args), /Add --board with one of pico-ili9341, pico-ssd1306/);
    await arcade(args, { typed: "2" });
    expectSuccess(await arcade(args));
    await expectInstalled(board, "pico-ssd1306");
  });

  test.for([
    [
      "wired to the user's own profile",
      { id: "PIXLJS", files: { "arcade.board": "own" } },
      /profile of your own/,
    ],
    ["that no profile is for", { id: "PUCKJS" }, /is PUCKJS, which no profile is for/],
  ])("it does not guess at a board %s", async ([, description, cause]) => {
    const { port } = await plugIn(new FakeBoard(description));
    expectFailure(await arcade(["flash", "--port", port]), cause);
  });

  test("someone else's .bootcde stays at Enter, and goes at y", async () => {
    const { board, port } = await plugIn(new FakeBoard({ id: "PIXLJS", files: CLOCK }));
    const args = ["flash", "--board", "pixljs", "--port", port];
    expect((await arcade(args, { typed: "" })).stdout).toContain("Nothing was changed.");
    expect(board.changes).toEqual([]);
    await arcade(args, { typed: "y" });
    await expectInstalled(board, "pixljs");
  });
});

describe("over Bluetooth", () => {
  async function bangleNearby() {
    const { board, port } = await plugIn(new FakeBoard({ id: "BANGLEJS2", files: CLOCK }));
    return { board, machine: { bluetooth: [{ address: ADDRESS, name: "Bangle.js 0001", path: port }] } };
  }

  test("a Bangle.js 2 gets an app, once the user has said that it is theirs", async () => {
    const { board, machine } = await bangleNearby();
    expectFailure(await arcade(["flash"], { machine }), /only device in Bluetooth range is Bangle.js 0001/);
    expect(board.heard).toBe("");
    expectSuccess(await arcade(["flash", "--yes"], { machine }));
    await expectInstalled(board, "banglejs2", CLOCK);
    expect(board.started).toEqual(["arcade.app.js"]);
  });

  test("a Bangle.js 2 keeps its clock when the wrong profile is forced on it", async () => {
    const { board, machine } = await bangleNearby();
    const args = [
      "flash",
      "--port",
      ADDRESS.toUpperCase(),
      "--board",
      "pixljs",
      "--force",
      "--yes",
      "--no-start",
    ];
    expectSuccess(await arcade(args, { machine }));
    await expectInstalled(board, "pixljs", CLOCK);
    expect(board.started).toEqual([".bootcde"]);
  });

  test("ports lists USB and Bluetooth devices, or says that there are none", async () => {
    const { machine } = await bangleNearby();
    expect((await arcade(["ports"], { machine: { ...machine, usb: ["COM7"] } })).stdout).toBe(
      `USB serial ports:\n  COM7  USB serial\nBluetooth devices:\n  ${ADDRESS}  Bangle.js 0001\n`,
    );
    expect((await arcade(["ports"])).stdout).toMatch(/none found.*\n.*no Bluetooth/);
  });
});
