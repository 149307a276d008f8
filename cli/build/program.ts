// Loaded only when the cache has no program for these sources and options, because its libraries are slow to load.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { BuildOptions } from "../options.ts";
import type { Modules } from "./compile.ts";
import { cutIntoFiles } from "./cut.ts";
import { cached, digest } from "./cache.ts";
import type { Program } from "./files.ts";
import { baseSettings, chooseSettings, type CatalogueEntry } from "./settings.ts";

export async function makeProgram(
  root: string,
  sourceKey: string,
  options: BuildOptions,
  profile: Profile,
): Promise<Program> {
  const loadModules = (): Promise<Modules> =>
    cached(sourceKey, async () => (await import("./compile.ts")).compile(root));
  const catalogue = await cached(digest(sourceKey, "catalogue", JSON.stringify(profile)), async () => {
    const { evaluate } = await import("./bake.ts");
    const { ALL_GAMES } = await evaluate(
      "src/shell/catalogue.const.ts",
      await loadModules(),
      baseSettings(profile),
    );
    return ALL_GAMES as CatalogueEntry[];
  });
  const { settings, firstGame } = chooseSettings(options, profile, catalogue);
  const linked = await cached(digest(sourceKey, JSON.stringify(settings)), async () => {
    const { bundle } = await import("./bundle.ts");
    return bundle(
      await loadModules(),
      settings,
      readFileSync(join(root, "firmware", "espruino.d.ts"), "utf8"),
    );
  });
  return { ...linked, ...cutIntoFiles(linked.code, settings.leftInStorage, firstGame) };
}
