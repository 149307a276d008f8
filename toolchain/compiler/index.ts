// Turns a user's options into an image. stages.ts lists what happens on the way.
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Build } from "../formats/image.ts";
import { withOwnPaths } from "../formats/locate.ts";
import { PACKAGE_ROOT } from "../paths.ts";
import { UserError } from "../user-error.ts";
import { assemble, chooseContents, type Contents } from "./image/index.ts";
import type { BuildOptions } from "./options.ts";
import { ourGames, readGameList } from "./read/game-list.ts";
import { readSources } from "./read/sources.ts";
import { Workshop } from "./workshop.ts";

/** `root` holds the src/ and firmware/ to build. */
export async function compileContents(
  options: BuildOptions,
  profile: Profile,
  root = PACKAGE_ROOT,
): Promise<Contents & { workshop: Workshop }> {
  const ours = ourGames(root);
  const listed = readGameList(options.games, ours);
  const ownGames = listed?.flatMap(({ own }) => own ?? []) ?? [];
  const workshop = new Workshop(root, readSources(root, ownGames), profile);
  try {
    return { ...(await chooseContents(workshop, options, profile, ours, listed)), workshop };
  } catch (error) {
    if (error instanceof UserError) error.message = withOwnPaths(error.message, ownGames);
    throw error;
  }
}

export async function buildFirmware(
  options: BuildOptions,
  profile: Profile,
  root = PACKAGE_ROOT,
): Promise<Build> {
  return assemble(await compileContents(options, profile, root), options, profile);
}
