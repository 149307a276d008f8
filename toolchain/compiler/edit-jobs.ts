// The work that edit-builder.ts gives to its threads.
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Program } from "../formats/image.ts";
import { withInputs } from "./inputs.ts";
import type { BuildOptions } from "./options.ts";
import { makeProgram } from "./program.ts";

export interface Job {
  kind: "warmUp" | "draft" | "prepare";
  root: string;
  options: BuildOptions;
  profile: Profile;
}

export function doJob({ kind, root, options, profile }: Job): Promise<Program> {
  return withInputs(root, options, async (inputs) => {
    if (kind === "warmUp") {
      // The cache may have all that this job needs, and the next one should find everything loaded.
      const [{ warmUp }] = await Promise.all([
        import("./compile.ts"),
        import("./bundle.ts"),
        import("./choose.ts"),
      ]);
      await warmUp(root, inputs.sources);
    }
    return makeProgram(inputs, options, profile, kind !== "prepare");
  });
}
