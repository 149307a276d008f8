// Loaded only when the cache has no program for these sources and options, because its libraries are slow to load.
import type { Profile } from "../../firmware/boards/profile.ts";
import { keyOf, type BuildOptions } from "./options.ts";
import type { Modules } from "./compile.ts";
import { cutIntoFiles } from "./cut.ts";
import { cached, digest } from "./cache.ts";
import type { Program } from "../formats/image.ts";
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
  const { settings, blanks, facts } = await cached(
    digest(sourceKey, "choice", keyOf(options, profile)),
    async () => (await import("./choose.ts")).choose(await loadModules(), options, profile),
  );
  const linked = await cached(digest(sourceKey, JSON.stringify(settings)), async () =>
    (await import("./bundle.ts")).bundle(await loadModules(), settings),
  );
  return { ...linked, ...cutIntoFiles(linked.code, settings.leftInStorage, blanks), ...facts };
}
