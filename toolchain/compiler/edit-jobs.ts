// The work that edit-builder.ts gives to its threads.
import type { Profile } from "../../firmware/boards/profile.ts";
import type { BuildOptions } from "./options.ts";
import { bundleDraft } from "./bundle.ts";
import { cached } from "./cache.ts";
import { cutIntoFiles } from "./cut.ts";
import type { Program } from "../formats/image.ts";
import { makeProgram } from "./program.ts";
import { choose } from "./choose.ts";
import { digestSources, readSources } from "./sources.ts";

export interface Job {
  kind: "warmUp" | "draft" | "prepare";
  root: string;
  options: BuildOptions;
  profile: Profile;
}

export async function doJob({ kind, root, options, profile }: Job): Promise<Program> {
  const sources = readSources(root);
  const sourceKey = digestSources(sources);
  if (kind === "prepare") return makeProgram(root, sourceKey, options, profile, sources);

  const { compile, warmUp } = await import("./compile.ts");
  if (kind === "warmUp") await warmUp(root, sources);
  const modules = await cached(sourceKey, () => compile(root, sources));
  const { settings, blanks, facts } = choose(modules, options, profile);
  const linked = await bundleDraft(modules, settings);
  return { ...linked, ...cutIntoFiles(linked.code, false, blanks), ...facts };
}
