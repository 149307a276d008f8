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

it.each([
  ["classic", 6, "Best 1300", ["Lines"]],
  ["silver", 9, "Best 17", ["Rows"]],
  ["modern", 12, "Best 24680", ["70", "3"]],
  ["numbers", 15, "Best 1612 in 0:03", ["0:06", "1589"]],
  ["picture", 18, "Best 1612 in 0:03", ["0:06", "1589"]],
  ["link", 30, "Best 1360", ["2:46", "10"]],
])("version 1 of %s resumes whole", async (start, slot, best, texts) => {
  const handheld = await play("pico-ssd1306", { start, files: fixture("storage-v1.json") });
  const [, state] = handheld.saved(slot);
  expect([handheld.shows("Paused"), handheld.shows(best)]).toEqual([true, true]);
  handheld.tap("ok");
  expect(texts.filter((text) => !handheld.shows(text))).toEqual([]);
  // Tetris has since added to the end of its state, and of Modern's own part of it.
  const cutLike = (now, old) =>
    Array.isArray(old) ? old.map((item, index) => cutLike(now[index], item)) : now;
  expect(cutLike(handheld.tap("menu").saved(slot)[1], state)).toEqual(state);
});

it("version 1 of the settings and the calibration holds", async () => {
  const handheld = await play("pico-ssd1306", { files: fixture("storage-v1.json") });
  expect(handheld.tap("up").shows("Off")).toBe(true);
  expect(handheld.tap("down down down down ok down ok").shows("133 ms")).toBe(true);
  expect((await play("cyd", { files: fixture("storage-v1.json") })).do("touch 60 43").shows("Paused")).toBe(
    true,
  );
});
