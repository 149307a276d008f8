// The file of choices that need no compiler: the panel, the radios, and the game to boot into.
import { Buffer } from "buffer";
import { DISPLAYS, screenOf } from "../../firmware/boards/displays.ts";
import { axesOf, offsetsOf, panelBytes } from "../../firmware/boards/orientation.ts";
import { LED_KEYS, type Profile } from "../../firmware/boards/profile.ts";
import type { Setup } from "../../src/platform/setup.ts";
import { SETUP_FILE, type BuiltFile, type Image } from "./image.ts";

export type { Setup };

export const encodeSetup = (setup: Setup): BuiltFile => ({
  name: SETUP_FILE,
  data: Buffer.from(JSON.stringify(setup)),
});

export const panelOf = (profile: Profile): Setup["panel"] =>
  DISPLAYS[profile.display].driver === "built-in" ? undefined : panelBytes(profile);

export function withSetup<Kind extends Image>(image: Kind, changes: Setup): Kind {
  const changed = (file: BuiltFile): BuiltFile =>
    encodeSetup({ ...JSON.parse(file.data.toString()), ...changes });
  return { ...image, files: image.files.map((file) => (file.name === SETUP_FILE ? changed(file) : file)) };
}

/** All else that a program depends on. A controller that has its CS wired works in either SPI mode. */
function kindOf(profile: Profile): string {
  const { chip, bus, pins } = profile;
  const { driver, startUp, spiMode } = DISPLAYS[profile.display];
  const byDriver = driver === "i2c" ? axesOf(profile).xIsRow : pins.cs || spiMode;
  return JSON.stringify([
    chip,
    bus,
    Object.entries(pins).sort(),
    screenOf(profile),
    offsetsOf(profile),
    startUp,
    byDriver,
    LED_KEYS.map((key) => profile[key] ?? []),
  ]);
}

/** Whether a program that was built for one panel serves another, once `suitToPanel` has changed its setup. */
export const canSuit = (built: Profile, panel: Profile): boolean => kindOf(built) === kindOf(panel);

export const suitToPanel = (image: Image, panel: Profile): Image =>
  withSetup({ ...image, profile: panel }, { panel: panelOf(panel) });
