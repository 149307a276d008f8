import { existsSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import buildVerb from "../../cli/verbs/build.ts";
import { scratchFolder } from "../support/command.js";
import { build } from "../support/handheld.js";
import { appFolder } from "./app-folder.js";

test("the App Loader is given the bytes that flashing writes, from addresses that it does not rewrite", async () => {
  const { app, files } = await appFolder();
  const flashed = new Map((await build("banglejs2")).files.map(({ name, data }) => [name, data]));
  const { version } = JSON.parse(flashed.get("arcade.info"));
  flashed.delete("arcade.info");

  const entries = [...app.storage, ...app.data].filter(({ url }) => url);
  expect(files).toEqual(flashed);
  expect(entries.filter(({ url, evaluate }) => /\.js(on)?$/.test(url) && !evaluate)).toEqual([]);
  expect(app.version).toBe(version);
});

test("the player's files are data, which an update leaves alone", async () => {
  const { app } = await appFolder();
  expect(app.data.map(({ name }) => name)).toEqual([
    "arcade.picture",
    "arcade.log.0",
    "arcade.log.1",
    "arcade.saves",
    "arcade.spare",
  ]);
  expect(app.storage.filter(({ name }) => /^arcade\.(log|saves|spare|picture)/.test(name))).toEqual([]);
});

test("the folder has the icon, README and ChangeLog that the App Loader lists", async () => {
  const { app, names, read } = await appFolder();
  expect(names).toContain(app.readme);
  expect(await sharp(read(app.icon)).metadata()).toMatchObject({ width: 48, height: 48, hasAlpha: true });
  expect(/^(\d+\.\d+):/.exec(read("ChangeLog"))[1]).toBe(app.version);
});

test("another board is refused, and nothing is written", async () => {
  const out = join(scratchFolder(), "arcade");
  await expect(buildVerb({ board: "pixljs", appLoader: true, out })).rejects.toThrow(
    "Give --board banglejs2",
  );
  expect(existsSync(out)).toBe(false);
});
