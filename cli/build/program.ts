// Loaded only when the cache has no program for these sources and options, because its libraries are slow to load.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { BuildOptions } from "../options.ts";
import { evaluate } from "./bake.ts";
import { bundle } from "./bundle.ts";
import { cached } from "./cache.ts";
import type { Program } from "./files.ts";
import { baseSettings, chooseSettings, type CatalogueEntry } from "./settings.ts";

export async function makeProgram(
  root: string,
  sourceKey: string,
  options: BuildOptions,
  profile: Profile,
): Promise<Program> {
  const modules = await cached(sourceKey, async () => (await import("./compile.ts")).compile(root));
  const { ALL_GAMES } = await evaluate("src/shell/catalogue.const.ts", modules, baseSettings(profile));
  const settings = chooseSettings(options, profile, ALL_GAMES as CatalogueEntry[]);
  return bundle(modules, settings, readFileSync(join(root, "firmware", "espruino.d.ts"), "utf8"));
}
