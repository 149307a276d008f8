// Fills the cache from threads: for `play --watch`, where one stays warm and leaves the simulator running, and for many boards at once.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Profile } from "../../../firmware/boards/profile.ts";
import { UserError } from "../../user-error.ts";
import type { BuildOptions } from "../options.ts";

const MOST_THREADS = 4;

/** Does one job at a time. If it dies, each job ends at once, and the build that follows does the work itself. */
export class CompilerThread {
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { execArgv: [] });
  private last: Promise<unknown> = Promise.resolve();
  private hasDied = false;

  /** `root` holds the src/ and firmware/ to build. */
  constructor(private readonly root: string) {
    this.worker.on("error", () => (this.hasDied = true)).unref();
  }

  /** The first real build reports whatever is wrong. */
  warmUp(): void {
    this.run({}).catch(() => {});
  }

  /** Compiles what this build needs, unless it is no longer wanted when its turn comes. */
  prepare(
    { games, start, set, hardwareCheck }: BuildOptions,
    profile: Profile,
    isWanted?: () => boolean,
  ): Promise<void> {
    return this.run({ options: { games, start, set, hardwareCheck }, profile }, isWanted);
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }

  private run(job: object, isWanted = (): boolean => true): Promise<void> {
    const result = this.last.then(async () => {
      if (!isWanted() || this.hasDied) return;
      this.worker.postMessage({ ...job, root: this.root });
      const [problem] = await once(this.worker, "message");
      if (problem) throw new UserError(problem);
    });
    this.last = result.catch(() => {});
    return result;
  }
}

/** Each promise ends when its profile's units are in the cache, or have failed. */
export function prepareAll(root: string, options: BuildOptions, profiles: Profile[]): Promise<unknown>[] {
  const count = Math.min(MOST_THREADS, availableParallelism(), profiles.length);
  const threads = Array.from({ length: count }, () => new CompilerThread(root));
  const jobs = profiles.map((profile, index) =>
    threads[index % count].prepare(options, profile).catch(() => {}),
  );
  void Promise.all(jobs).then(() => threads.map((thread) => thread.close()));
  return jobs;
}
