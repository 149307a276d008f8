// The real command line against the real interpreter, through a pseudo-terminal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withBoard } from "../../cli/ports/connect.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { readBackup, writeBackup } from "../../cli/backup-file.ts";
import { encodeRecord } from "../../toolchain/formats/saves/record.ts";
import { RELEASED_SAVES, releasedLog, save } from "../flasher/fake-build.js";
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
    const { folder, run, inspect, port } = await startInterpreter();
    await inspect(async ({ storage }) => {
      await storage.write(".boot0", Buffer.from(STAND_INS));
      await storage.write("arcade.saves", releasedLog());
    });
    expectSuccess(await run("flash"));
    const memory = () => readFileSync(join(folder, "espruino.flash"));
    const logAt = () => memory().lastIndexOf("arcade.log\0") + 28;
    const [flashed, firstAt] = [memory(), logAt()];
    const { files } = await buildFirmware({}, PROFILE);
    // Linux has no program page, so the program is in Storage, with a boot file to suit.
    expect(files.filter(({ data }) => !flashed.includes(data)).map(({ name }) => name)).toEqual([".bootcde"]);
    expect(firstAt % 16384).toBe(0);

    // Appending, as the firmware does, works only if the log's tail is still erased.
    const muted = { game: "", part: 1, payload: Buffer.from("1   ") };
    await inspect(async ({ prompt }) => {
      expect(await prompt.evaluate("busWrites")).toBeGreaterThan(0);
      const record = encodeRecord({ key: 1, payload: muted.payload });
      await prompt.evaluate(`require("Storage").write("arcade.log",[${[...record]}],400)`);
    });

    expectSuccess(await run("flash", "--remove", "slide,link", "--start", "classic", "--no-start"));
    const names = await inspect(({ storage }) => storage.list());
    expect(names).toEqual(
      expect.arrayContaining([".boot0", ".bootcde", "arcade.game.modern", "arcade.picture"]),
    );
    expect(names.filter((name) => /link|slide|saves/.test(name))).toEqual([]);
    await inspect(({ storage }) => storage.makeRoom(Infinity));
    expect(logAt()).toBe(firstAt);

    const file = join(folder, "saves.json");
    expectSuccess(await run("backup", file));
    expect(readBackup(file)).toEqual([muted, ...RELEASED_SAVES]);

    writeBackup(file, [save("link", 2000)]);
    expectSuccess(await run("restore", file));
    expectSuccess(await run("backup", join(folder, "again.json")));
    expect(readBackup(join(folder, "again.json"))).toContainEqual(save("link", 2000));
    expect(logAt() % 16384).toBe(0);
    expect((await arcade(["doctor", "--port", port])).stdout).toMatch(
      /are whole\nGames: +classic, silver, modern\n/,
    );
  });

  test("a header that lost power half-way is found by its whole name, and erased", async () => {
    const { inspect } = await startInterpreter();
    await inspect(async ({ storage }) => {
      const torn = ["arcade.log\0\0", "arcade.g"].map((start) => start.padEnd(28, "\xff"));
      for (const name of torn) await storage.write(name, Buffer.from("junk"));
      expect(await storage.list()).toEqual(torn);
      for (const name of torn) await storage.erase(name);
      expect(await storage.list()).toEqual([]);
    });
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
