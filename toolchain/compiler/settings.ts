import { CHIPS } from "../../firmware/boards/chips.ts";
import { DISPLAYS, screenOf } from "../../firmware/boards/displays.ts";
import { axesOf } from "../../firmware/boards/orientation.ts";
import { buttonsOf, hasChords, type Profile } from "../../firmware/boards/profile.ts";
import type { BuildFacts, Device } from "../../src/platform/build.ts";

/** All that decides the linked program. The `*.const.ts` modules see it as `BUILD`, with the marks, and the profile as `BOARD`. */
export interface BuildSettings extends Omit<BuildFacts, "mark"> {
  profile: Profile;
  /** Whether long strings stay in Storage. */
  leftInStorage: boolean;
  /** The folders of the catalogue's games. */
  games: string[];
  /** Those of them that are the user's own. */
  ownIds: string[];
}

function describeDevice(profile: Profile): Device {
  const { storageBytes, saveLogBytes, isWatch = false, pins } = CHIPS[profile.chip];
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
    storageBytes,
    saveLogBytes,
  };
}

export function baseSettings(profile: Profile): BuildSettings {
  const device = describeDevice(profile);
  return {
    profile,
    device,
    leftInStorage: !profile.runsFromRam,
    games: [],
    ownIds: [],
    catalogue: [],
    startsInGame: false,
    hardwareCheck: false,
    hasPresets: false,
    hasExtras: true,
  };
}
