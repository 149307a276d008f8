import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Profile } from "../../firmware/boards/profile.ts";
import { PACKAGE_ROOT } from "../paths.ts";

const FOLDER = join(PACKAGE_ROOT, "firmware", "boards");

export const DEFAULT_BOARD = "esp32-ili9341";

export const STOCK_PROFILES: Profile[] = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".json"))
  .map((file) => basename(file, ".json"))
  .sort()
  .map((name) => ({
    ...(JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8")) as Omit<Profile, "name">),
    name,
  }));

export const STOCK_NAMES = STOCK_PROFILES.map(({ name }) => name).join(", ");

export function findStock(name: string): Profile | undefined {
  return STOCK_PROFILES.find((profile) => profile.name === name.trim().toLowerCase());
}
