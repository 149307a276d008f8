// All that one build reads from the disk.
import { withOwnPaths } from "../formats/locate.ts";
import { UserError } from "../user-error.ts";
import { readGameList, type GameList } from "./game-list.ts";
import type { BuildOptions } from "./options.ts";
import { digestSources, readSources, type Sources } from "./sources.ts";

export interface Inputs {
  /** Holds the src/ and firmware/ to build. */
  root: string;
  list: GameList;
  sources: Sources;
  /** Changes whenever the sources or the build's own code do. */
  sourceKey: string;
}

export function readInputs(root: string, { games }: BuildOptions): Inputs {
  const list = readGameList(games, root);
  const sources = readSources(root, list.own);
  return { root, list, sources, sourceKey: digestSources(sources) };
}

/** Does some work on the inputs. If it fails, the error names the files of own games by their real paths. */
export async function withInputs<Result>(
  root: string,
  options: BuildOptions,
  work: (inputs: Inputs) => Promise<Result>,
): Promise<Result> {
  const inputs = readInputs(root, options);
  try {
    return await work(inputs);
  } catch (error) {
    throw error instanceof UserError ? new UserError(withOwnPaths(error.message, inputs.list.own)) : error;
  }
}
