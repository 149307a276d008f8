import { expect, it } from "vitest";
import { MODELLED_MS, TIME_LOOP, timeFill } from "../../toolchain/flasher/speed.ts";
import { BOOT_FILE } from "../../toolchain/formats/image.ts";
import { build } from "../support/builds.js";
import { Chip, CHIP_BOARDS } from "./chip.js";

it.each(CHIP_BOARDS)(
  "doctor's modelled times for %s are within a twentieth of its own firmware's",
  async (board) => {
    const built = await build(board);
    const timing = `Serial1.println(JSON.stringify({loop:${TIME_LOOP},fill:${timeFill(built.profile)}}))`;
    const boot = Buffer.from(
      `${built.files.find(({ name }) => name === BOOT_FILE).data};setTimeout(function(){${timing}},2000)`,
    );
    const chip = new Chip(built, { files: new Map([[BOOT_FILE, boot]]) }).boot();
    const screen = chip.picture();
    const times = JSON.parse(/{.*}/.exec(chip.advance(4000).console));
    expect(chip.picture()).toEqual(screen);
    chip.powerOff();
    for (const [work, ms] of Object.entries(MODELLED_MS[board]))
      expect
        .soft(Math.abs(times[work] - ms), `${work} took ${times[work]}`)
        .toBeLessThanOrEqual(Math.max(1, ms * 0.05));
  },
);
