import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, it } from "vitest";
import { VERSION } from "../../toolchain/paths.ts";
import { command, scratchFolder } from "../support/command.js";
import { showsText } from "../support/read-screen.js";
import { fixturePath } from "../support/releases.js";
import { pixelsOf } from "../support/session.js";

async function replay(script) {
  const cwd = scratchFolder();
  const { status, stderr } = await command(["run", "-"], { cwd, input: script });
  return { status, stderr, rgb: await pixelsOf(readFileSync(join(cwd, "recording.png"))) };
}
const recordingOf = (release) => readFileSync(fixturePath(release, "recording.txt"), "utf8");

it.each([
  ["ddbada4", "Modern Marathon", "Best 24680"],
  ["c0c5684", "Modern Ultra", "Score 82"],
])("a recording of %s replays from its saves, with a word on its version", async (release, ...texts) => {
  const { status, stderr, rgb } = await replay(recordingOf(release));
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining(`recorded with espruino-arcade 1.0.0, and this is ${VERSION}`),
  ]);
  expect(texts.filter((text) => !showsText({ width: 128, height: 64, rgb }, text))).toEqual([]);
});

it("a recording of 2.0.0 replays to the pixels that it ended on, with no word if the version is this one", async () => {
  const { status, stderr, rgb } = await replay(recordingOf("2.0.0").replace("2.0.0", VERSION));
  expect([status, stderr, crc32(rgb)]).toEqual([0, "", 354061238]);
});
