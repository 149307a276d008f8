import { once } from "node:events";
import { mkdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { startBoard } from "../../sim/flash.ts";
import { openStorageFile, StorageInUse } from "../../cli/storage-file.ts";
import { compileFirst } from "../support/builds.js";
import { scratchFolder, startCommand } from "../support/command.js";
import { build } from "../support/handheld.js";

const FILES = new Map([["arcade.saves", Buffer.from("kept")]]);

/** A folder in the file's place stops even the superuser. */
function obstruct(path) {
  rmSync(path);
  mkdirSync(path);
}

function filesIn(path) {
  const file = openStorageFile(path);
  file.close();
  return file.files;
}

function obstructedFile() {
  const path = join(scratchFolder(), "kept.json");
  const file = Object.assign(openStorageFile(path), { onTrouble: vi.fn() });
  obstruct(path);
  return { path, file };
}

await compileFirst("pico-ssd1306");
afterEach(() => vi.useRealTimers());

describe("a storage file that cannot be written", () => {
  it("is named once, and catches up by itself", () => {
    vi.useFakeTimers();
    const { path, file } = obstructedFile();
    file.write(new Map());
    file.write(FILES);
    vi.advanceTimersByTime(5000);
    rmdirSync(path);
    vi.advanceTimersByTime(1000);
    expect(file.onTrouble.mock.calls).toEqual([
      [expect.stringContaining(`Cannot write ${path}: it is a folder`)],
      [undefined],
    ]);
    file.close();
    expect(filesIn(path)).toEqual(FILES);
  });

  it("gets a last try as it is closed", () => {
    const { path, file } = obstructedFile();
    file.write(FILES);
    rmdirSync(path);
    file.close();
    expect([file.trouble, filesIn(path)]).toEqual([undefined, FILES]);
  });

  it("is hidden from the firmware", async () => {
    const { file } = obstructedFile();
    const { storage } = startBoard(await build("pico-ssd1306", { start: "classic" }), nodeRealm, 1, file);
    expect(storage.write("notes.txt", "notes")).toBe(true);
    file.close();
    expect(file.trouble).toMatch(/^Cannot write/);
  });

  it.each([
    [false, 1, /Cannot write kept.json: it is a folder.*\n.*before kept.json could be brought up to date/],
    [true, 0, /Cannot write kept.json: it is a folder.*\nkept.json is up to date again/],
  ])("fails a run, unless it is mended in time (%s)", async (mended, status, message) => {
    const cwd = scratchFolder();
    const args = ["run", "-", "--board", "pico-ssd1306", "--start", "classic", "--storage", "kept.json"];
    const { child, ended } = startCommand(args, cwd);
    async function perform(steps) {
      child.stdin.write(`${steps}\nshot a.png\n`);
      await once(child.stdout, "data");
    }
    await perform("wait 3000");
    obstruct(join(cwd, "kept.json"));
    await perform("tap menu");
    if (mended) rmdirSync(join(cwd, "kept.json"));
    child.stdin.end();
    expect(await ended).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });
});

describe("a storage file's lock", () => {
  it("keeps a second simulator out until the first closes", () => {
    const path = join(scratchFolder(), "kept.json");
    const first = openStorageFile(path);
    first.write(FILES);
    expect(() => openStorageFile(path)).toThrow(StorageInUse);
    first.close();
    expect(filesIn(path)).toEqual(FILES);
  });

  it("keeps nobody out once left behind, even if it names a process that runs", () => {
    const path = join(scratchFolder(), "kept.json");
    writeFileSync(`${path}.lock`, String(process.pid));
    expect(filesIn(path)).toEqual(new Map());
  });
});
