import { describe, expect, it } from "vitest";
import { LOG_FILE } from "../../toolchain/formats/saves/stored.ts";
import { build, Handheld, play } from "../support/handheld.js";
import { findText } from "../support/read-screen.js";
import { saveFiles } from "../support/saves.js";

const CROSSES = [
  [32, 32],
  [288, 32],
  [32, 208],
  [288, 208],
];
const straight = (x, y) => `touch ${x} ${y}, wait 400`;
/** A panel whose axes are swapped and reversed. */
const turned = (x, y) => straight(Math.round(319 - (y * 4) / 3), Math.round(239 - (x * 3) / 4));
const tapCrosses = (handheld, touch) => handheld.do(CROSSES.map((cross) => touch(...cross)).join());

function tapText(handheld, text, touch = straight) {
  const { x, y } = findText(handheld.picture(), text);
  return handheld.do(touch(x + 4, y + 4));
}

describe("the CYD's calibration", () => {
  it("is asked for on the first boot, however the panel is turned, and only then", async () => {
    const handheld = new Handheld(await build("cyd"));
    handheld.board.storage.files.set(LOG_FILE, saveFiles({}, handheld.build).get(LOG_FILE));
    expect(handheld.boot().shows("Tap the cross")).toBe(true);
    expect(handheld.do("touch 100 100, touch 101 101, touch 100 102").shows("Missed")).toBe(true);
    tapCrosses(handheld, turned).do("reboot");
    expect(tapText(handheld, "Calibrate", turned).shows("Tap the cross")).toBe(true);
  });

  it("is not kept if three wrong taps fail the check, and waiting goes back to the old one", async () => {
    const handheld = await play("cyd");
    const [before, start] = [handheld.saved("calibration"), handheld.screenHash()];
    tapText(handheld, "Calibrate").do("touch 20 220, touch 300 200, touch 60 20, touch 288 208");
    expect(handheld.shows("Missed")).toBe(true);
    expect(handheld.do("wait 10000").saved("calibration")).toEqual(before);
    expect(tapText(handheld, "Silver").shows("Play")).toBe(true);
    expect(tapText(handheld, "Quit").do("reboot").screenHash()).toBe(start);
  });

  it.each([undefined, "classic"])(
    "can be mended with no computer, by resting a finger on any menu (booting into %s)",
    async (start) => {
      const nonsense = [0, 0, 999 << 16, 0, 0, 0];
      const handheld = await play("cyd", { start, saves: { calibration: nonsense } });
      // With this calibration every touch is on the pause button.
      handheld.do("touch 150 150, wait 400, finger 150 150, wait 8100, lift, wait 400");
      expect(handheld.shows("Tap the cross")).toBe(true);
      tapCrosses(handheld, straight);
      expect(tapText(handheld, start ? "Controls" : "Silver").shows(start ? "Tap to go on" : "Play")).toBe(
        true,
      );
    },
  );
});
