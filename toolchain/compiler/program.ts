// Loaded only when the cache has no program for these sources and options, because its libraries are slow to load.
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Program } from "../formats/image.ts";
import type { Linked } from "./bundle.ts";
import { cached, digest } from "./cache.ts";
import type { Choice } from "./choose.ts";
import type { Modules } from "./compile.ts";
import { cutIntoFiles } from "./cut.ts";
import type { Inputs } from "./inputs.ts";
import { keyOf, type BuildOptions } from "./options.ts";
import { probeEdits } from "./probes.ts";

export function finishProgram(linked: Linked, { blanks, facts }: Choice, leftInStorage: boolean): Program {
  const { code } = linked;
  const ownIds = facts.ownGames.map(({ id }) => id);
  const probed = ownIds.length
    ? cutIntoFiles(code, leftInStorage, blanks, probeEdits(code, ownIds))
    : undefined;
  return { ...linked, ...cutIntoFiles(code, leftInStorage, blanks), ...facts, probed };
}

/** A draft is quick, but neither minified nor checked, and so only for the simulator. */
export async function makeProgram(
  { root, list, sources, sourceKey }: Inputs,
  options: BuildOptions,
  profile: Profile,
  isDraft = false,
): Promise<Program> {
  let modules: Promise<Modules> | undefined;
  const loadModules = (): Promise<Modules> =>
    (modules ??= cached(sourceKey, async () => (await import("./compile.ts")).compile(root, sources)));
  const choice = await cached(digest(sourceKey, "choice", keyOf(options, profile)), async () =>
    (await import("./choose.ts")).choose(await loadModules(), options, profile, list),
  );
  const { settings } = choice;
  const linked = await cached(digest(sourceKey, JSON.stringify([settings, isDraft])), async () => {
    const { bundle, bundleDraft } = await import("./bundle.ts");
    return (isDraft ? bundleDraft : bundle)(await loadModules(), settings);
  });
  return finishProgram(linked, choice, settings.leftInStorage && !isDraft);
}
