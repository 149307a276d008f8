// Says what each file of a build is, so that the flasher and the simulator need not know any by name.
import { isDeepStrictEqual } from "node:util";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenKindOf } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { RECORD_FILE } from "../formats/board-record.ts";
import {
  BOOT_FILE,
  PICTURE_FILE,
  SAVE_LOG_FILE,
  SAVE_SPARE_FILE,
  SHELL_FILE,
  type BuiltFile,
  type Manifest,
} from "../formats/image.ts";
import { INFO_FILE } from "./bangle-app.ts";
import { STOCK_PROFILES } from "./stock-profiles.ts";

/** A manifest lists these whether or not the build carries them, so that a flash keeps the player's. */
const ALWAYS_LISTED: Manifest["roles"] = {
  [SHELL_FILE]: "starter",
  [RECORD_FILE]: "record",
  [SAVE_LOG_FILE]: "saves",
  [SAVE_SPARE_FILE]: "saves",
  [PICTURE_FILE]: "player",
};
const LAUNCHERS = [BOOT_FILE, INFO_FILE];

export function makeManifest(profile: Profile, files: BuiltFile[]): Manifest {
  const roles = { ...ALWAYS_LISTED };
  for (const { name } of files) roles[name] ??= LAUNCHERS.includes(name) ? "launcher" : "program";
  const { chip } = profile;
  const freeBlocks = CHIPS[chip].neededBlocks[screenKindOf(profile)];
  return {
    roles,
    starts: BOOT_FILE in roles ? BOOT_FILE : SHELL_FILE,
    needs: { chip, freeBlocks },
    stockProfile: STOCK_PROFILES.find((stock) => isDeepStrictEqual(stock, profile))?.name,
  };
}
