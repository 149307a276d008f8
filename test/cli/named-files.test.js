import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { compileFirst } from "../support/builds.js";
import { command, scratchFolder } from "../support/command.js";

const BACKUP = fileURLToPath(new URL("../fixtures/backup-v1.json", import.meta.url));

await compileFirst("pixljs");

describe.skipIf(process.platform === "win32")("a path that the user names", () => {
  it.each([
    ["run", "-", "--storage", "pipe", "--board", "pixljs"],
    ["run", "-", "--board", "./pipe"],
    ["restore", BACKUP, "--storage", "pipe"],
    ["backup", "pipe", "--storage", "kept.json"],
  ])("is refused and left alone if it is no plain file: %s %s %s", async (...args) => {
    const cwd = scratchFolder();
    execFileSync("mkfifo", ["pipe"], { cwd });
    const { status, stderr } = await command(args, { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining("pipe is not a plain file")]);
    expect(lstatSync(join(cwd, "pipe")).isFIFO()).toBe(true);
    expect(readdirSync(cwd)).toEqual(["pipe"]);
  });

  it("cannot be both the storage file and its backup, even with --yes", async () => {
    const cwd = scratchFolder();
    await command(["restore", BACKUP, "--storage", "kept.json"], { cwd });
    const kept = readFileSync(join(cwd, "kept.json"), "utf8");
    const { stderr } = await command(["backup", "./kept.json", "--storage", "kept.json", "--yes"], { cwd });
    expect(stderr).toContain("is the storage file itself");
    expect(readFileSync(join(cwd, "kept.json"), "utf8")).toBe(kept);
  });

  it("is written through if it is a link", async () => {
    const cwd = scratchFolder();
    for (const name of ["storage", "backup"]) {
      writeFileSync(join(cwd, name), "");
      symlinkSync(name, join(cwd, `${name}-link`));
    }
    await command(["restore", BACKUP, "--storage", "storage-link"], { cwd });
    await command(["backup", "backup-link", "--storage", "storage-link"], { cwd });
    for (const name of ["storage", "backup"]) {
      expect(lstatSync(join(cwd, `${name}-link`)).isSymbolicLink()).toBe(true);
      expect(JSON.parse(readFileSync(join(cwd, name), "utf8")).format).toBe(`espruino-arcade ${name}`);
    }
  });
});
