// The real command line against the real interpreter, through a pseudo-terminal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withBoard } from "../../cli/ports/connect.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { readBackup, writeBackup } from "../../cli/backup-file.ts";
import { encodeRecord } from "../../toolchain/formats/save-log.ts";
import { scratchFolder } from "../support/command.js";
import { arcade, expectFailure, expectSuccess, pseudoTerminal } from "../flash/bench.js";
import { spawnInterpreter } from "./interpreter-process.js";
import { PROFILE, STAND_INS } from "./pico-stand-ins.js";

const { ESPRUINO_BIN } = process.env;

async function startInterpreter() {
  const folder = scratchFolder();
  const { port, socat } = await pseudoTerminal("stdio", folder);
  const interpreter = spawnInterpreter(folder);
  socat.stdout.pipe(interpreter.stdin, { end: false });
  interpreter.stdout.pipe(socat.stdin);
  return {
    folder,
    run: (...args) => arcade([...args, "--port", port, "--board", PROFILE.name, "--force"]),
    inspect: (look) => withBoard({ port }, undefined, look),
    port,
  };
}

describe.skipIf(!ESPRUINO_BIN)("on the real interpreter", () => {
  test("flash starts the program, flashing again keeps the saves, and backup and restore move them", async () => {
    const { folder, run, inspect } = await startInterpreter();
    await inspect(({ storage }) => storage.write(".boot0", Buffer.from(STAND_INS)));
    expectSuccess(await run("flash"));
    const flashMemory = readFileSync(join(folder, "espruino.flash"));
    const { files } = await buildFirmware({}, PROFILE);
    expect(files.filter(({ data }) => !flashMemory.includes(data))).toEqual([]);

    // Appending, as the firmware does, works only if the log's tail is still erased.
    const saved = { slot: 200, version: 1, payload: Buffer.from("[12,345]") };
    await inspect(async ({ prompt }) => {
      expect(await prompt.evaluate("busWrites")).toBeGreaterThan(0);
      await prompt.evaluate(`require("Storage").write("arcade.saves",[${[...encodeRecord(saved)]}],4)`);
    });

    expectSuccess(await run("flash", "--start", "classic", "--games", "tetris", "--no-start"));
    const names = await inspect(({ prompt }) => prompt.evaluate('require("Storage").list()'));
    expect(names).toEqual(expect.arrayContaining([".boot0", ".bootcde", "arcade.tetris"]));
    expect(names).not.toContain("arcade.link");
    expect(names.at(-1)).toBe("arcade.saves");

    // What a roll-over does at its worst: the log is written again, and Storage is compacted.
    const codeEnd = (memory) => memory.lastIndexOf("arcade.saves\0");
    const flashed = readFileSync(join(folder, "espruino.flash"));
    await inspect(async ({ storage }) => {
      await storage.write("arcade.saves", await storage.read("arcade.saves"));
      await storage.compact();
    });
    const compacted = readFileSync(join(folder, "espruino.flash"));
    expect(compacted.subarray(0, codeEnd(compacted)).equals(flashed.subarray(0, codeEnd(flashed)))).toBe(
      true,
    );

    const file = join(folder, "saves.json");
    expectSuccess(await run("backup", file));
    expect(readBackup(file)).toEqual([saved]);

    const other = { ...saved, payload: Buffer.from("[67,890]") };
    writeBackup(file, [other]);
    expectSuccess(await run("restore", file));
    expectSuccess(await run("backup", join(folder, "again.json")));
    expect(readBackup(join(folder, "again.json"))).toContainEqual(other);
  });

  test("it is the wrong board without --force, and a forced start without pins ends in a sentence", async () => {
    const { port, run } = await startInterpreter();
    expectFailure(
      await arcade(["flash", "--port", port, "--board", PROFILE.name]),
      /is LINUX, but the profile/,
    );
    const { status, stderr } = await run("flash");
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^The files are on the board, but .*not defined.*\.\n$/),
    ]);
  });
});
