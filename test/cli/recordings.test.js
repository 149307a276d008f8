import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect, it, vi } from "vitest";
import { VERSION } from "../../toolchain/paths.ts";
import { showsText } from "../support/read-screen.js";
import { fixturePath } from "../support/releases.js";
import { replay } from "../support/session.js";

async function replayWithWarnings(script) {
  const { mock } = vi.spyOn(console, "error").mockImplementation(() => {});
  return { rgb: await replay(script), warnings: mock.calls.flat() };
}
const recordingOf = (release) => readFileSync(fixturePath(release, "recording.txt"), "utf8");

it.each([
  ["ddbada4", "Modern Marathon", "Best 24680"],
  ["c0c5684", "Modern Ultra", "Score 82"],
])("a recording of %s replays from its saves, with a word on its version", async (release, ...texts) => {
  const { warnings, rgb } = await replayWithWarnings(recordingOf(release));
  expect(warnings).toEqual([
    expect.stringContaining(`recorded with espruino-arcade 1.0.0, and this is ${VERSION}`),
  ]);
  expect(texts.filter((text) => !showsText({ width: 128, height: 64, rgb }, text))).toEqual([]);
});

it("a recording of 2.0.0 replays to the pixels that it ended on, with no word if the version is this one", async () => {
  const { warnings, rgb } = await replayWithWarnings(recordingOf("2.0.0").replace("2.0.0", VERSION));
  expect([warnings, crc32(rgb)]).toEqual([[], 113203299]);
});
