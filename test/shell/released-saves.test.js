// What players saved with a released version must open in every later one. Never edit these fixtures.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openStorageFile } from "../../cli/storage-file.ts";
import { scratchFolder } from "../support/command.js";
import { play } from "../support/handheld.js";

function fixture(name) {
  const copy = join(scratchFolder(), name);
  copyFileSync(new URL(`../fixtures/${name}`, import.meta.url), copy);
  const file = openStorageFile(copy);
  file.close();
  return file.files;
}

it.each(EXPECTED)("version 1 of %s resumes where it was", async (start, best, texts) => {
  const handheld = await play("pico-ssd1306", { start, files: fixture("storage-v1.json") });
  expect([handheld.shows("Paused"), handheld.shows(best)]).toEqual([true, true]);
  handheld.tap("ok");
  expect(texts.filter((text) => !handheld.shows(text))).toEqual([]);
});
