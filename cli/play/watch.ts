import { statSync } from "node:fs";
import { digest, digestFolders } from "../../toolchain/compiler/cache.ts";
import { readGameList } from "../../toolchain/compiler/read/game-list.ts";
import { readSources } from "../../toolchain/compiler/read/sources.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";

const POLL_MS = 200;

/**
 * Calls back when anything that the build reads has changed. It polls a digest of the sources, which sees every editor's
 * way of saving, on every file system. Returns the way to stop.
 */
export function watchSources(root: string, options: BuildOptions, onChange: () => void): () => void {
  const files = [options.board ?? [], options.picture ?? []].flat();
  function look(): string | undefined {
    try {
      const times = files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs);
      const ownGames = readGameList(options.games)?.flatMap(({ own }) => own ?? []);
      return [
        digest(JSON.stringify(readSources(root, ownGames))),
        digestFolders(root, "src", "firmware"),
        ...times,
      ].join();
    } catch {
      // An editor was replacing a file. The next look finds it.
      return undefined;
    }
  }

  let seen = look();
  const timer = setInterval(() => {
    const now = look() ?? seen;
    if (now !== seen) onChange();
    seen = now;
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
