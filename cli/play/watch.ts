import { statSync } from "node:fs";
import { digestFolders } from "../../toolchain/compiler/cache.ts";

const POLL_MS = 250;

/**
 * Calls back when the sources under `root`, or one of `files`, have changed. It polls the build's own digest,
 * which sees every editor's way of saving, on every file system. Returns the way to stop.
 */
export function watchSources(root: string, files: string[], onChange: () => void): () => void {
  function look(): string | undefined {
    try {
      const times = files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs);
      return [digestFolders(root, "src", "firmware"), ...times].join();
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
