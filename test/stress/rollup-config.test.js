import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { scratchFolder } from "../support/command.js";
import { build } from "../support/handheld.js";

it("rollup.config.mjs writes the same files as the build", async () => {
  const { files } = await build("pixljs");
  const folder = scratchFolder();
  const command = [
    "node_modules/rollup/dist/bin/rollup",
    "-c",
    "--environment",
    "BOARD:pixljs",
    "--dir",
    folder,
  ];
  await promisify(execFile)(process.execPath, command, { cwd: PACKAGE_ROOT });
  expect(
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")])),
  ).toEqual(Object.fromEntries(files.map(({ name, data }) => [name, Buffer.from(data).toString("latin1")])));
});
