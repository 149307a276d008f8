import { CHIPS } from "../../../firmware/boards/chips.ts";
import { DISPLAYS, screenOf } from "../../../firmware/boards/displays.ts";
import { axesOf } from "../../../firmware/boards/orientation.ts";
import { buttonsOf, hasChords, type Profile } from "../../../firmware/boards/profile.ts";
import type { Device } from "../../../src/platform/build.ts";

export function describeDevice(profile: Profile): Device {
  const { isWatch = false, pins } = CHIPS[profile.chip];
  const { driver, isReflective = false, isPaged = false } = DISPLAYS[profile.display];
  return {
    ...screenOf(profile),
    isReflective,
    hasFrame: driver !== "spi",
    sendsRows: driver === "i2c" && axesOf(profile).xIsRow !== isPaged,
    hasTouch: !!profile.touch,
    needsCalibration: profile.touch === "xpt2046",
    buttons: buttonsOf(profile),
    hasChords: hasChords(profile),
    hasCornerButtons: hasChords(profile) && !!pins.buttons,
    hasSound: !!profile.pins.piezo,
    isWatch,
  };
}
