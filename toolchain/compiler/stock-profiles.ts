import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Profile } from "../../firmware/boards/profile.ts";
import { PACKAGE_ROOT } from "../paths.ts";

const FOLDER = join(PACKAGE_ROOT, "firmware", "boards");

export const DEFAULT_BOARD = "esp32-ili9341";

export const STOCK_PROFILES: Profile[] = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".json"))
  .sort()
  .map((file) => ({
    ...(JSON.parse(readFileSync(join(FOLDER, file), "utf8")) as Omit<Profile, "name">),
    name: basename(file, ".json"),
  }));

export const STOCK_NAMES = STOCK_PROFILES.map(({ name }) => name).join(", ");

export function findStock(name: string): Profile | undefined {
  return STOCK_PROFILES.find((profile) => profile.name === name.trim().toLowerCase());
}
