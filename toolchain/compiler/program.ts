// Loaded only when the cache has no program for these sources and options, because its libraries are slow to load.
import type { Profile } from "../../firmware/boards/profile.ts";
import type { BuildOptions } from "./options.ts";
import type { Modules } from "./compile.ts";
import { cutIntoFiles } from "./cut.ts";
import { cached, digest } from "./cache.ts";
import type { Program } from "../formats/image.ts";
import { chooseSettings } from "./settings.ts";
import { readSources } from "./sources.ts";

export async function makeProgram(
  root: string,
  sourceKey: string,
  options: BuildOptions,
  profile: Profile,
  sources = readSources(root),
): Promise<Program> {
  const loadModules = (): Promise<Modules> =>
    cached(sourceKey, async () => (await import("./compile.ts")).compile(root, sources));
  const catalogue = await cached(digest(sourceKey, "catalogue", JSON.stringify(profile)), async () =>
    (await import("./games.ts")).readGames(await loadModules(), profile),
  );
  const { settings, firstGame, defaultPicture } = chooseSettings(options, profile, catalogue);
  const linked = await cached(digest(sourceKey, JSON.stringify(settings)), async () =>
    (await import("./bundle.ts")).bundle(await loadModules(), settings),
  );
  return { ...linked, ...cutIntoFiles(linked.code, settings.leftInStorage, firstGame), defaultPicture };
}
