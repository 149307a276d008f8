// Builds for `play --watch`, in threads that stay warm and leave the simulator running. They report no errors: the real
// build that follows meets the same ones.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { BuildOptions } from "../options.ts";
import { loadProfile } from "../profile/load.ts";
import type { Job } from "./edit-jobs.ts";
import { totalSize, type Build, type Program } from "./files.ts";

/** Does one job at a time. */
class Thread {
  private readonly worker = new Worker(new URL("edit-thread.js", import.meta.url), { execArgv: [] });
  private last: Promise<Program | undefined> = Promise.resolve(undefined);
  private hasDied = false;

  constructor() {
    this.worker.on("error", () => (this.hasDied = true)).unref();
  }

  /** `nextJob` is asked when the job's turn has come. */
  run(nextJob: () => Job | undefined): Promise<Program | undefined> {
    const work = async (): Promise<Program | undefined> => {
      const job = nextJob();
      if (!job || this.hasDied) return undefined;
      this.worker.postMessage(job);
      const [program] = await once(this.worker, "message");
      return program;
    };
    return (this.last = this.last.then(work).catch(() => undefined));
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}

export class EditBuilder {
  /** There are two, so that the draft of a new edit never waits for the minifier. */
  private readonly drafter = new Thread();
  private readonly minifier = new Thread();

  constructor(
    private readonly root: string,
    options: BuildOptions,
  ) {
    void this.drafter.run(() => this.job("warmUp", options));
  }

  private job(kind: Job["kind"], options: BuildOptions): Job {
    const { games, start, hardwareCheck } = options;
    return {
      kind,
      root: this.root,
      options: { games, start, hardwareCheck },
      profile: loadProfile(options.board),
    };
  }

  /** The `last` build, with an unminified program from the sources as they are now in place of its own. */
  async draft(options: BuildOptions, last: Build): Promise<Build> {
    const program = await this.drafter.run(() => ({ ...this.job("draft", options), profile: last.profile }));
    if (!program) throw new Error("The draft failed");
    const files = [
      ...Object.entries(program.files).map(([name, text]) => ({ name, data: Buffer.from(text, "latin1") })),
      ...last.files.filter(({ name }) => !(name in last.program.files)),
    ];
    return { ...last, files, program, extraBytes: totalSize(files) - totalSize(last.files) };
  }

  /** Puts the real program in the cache, unless it is no longer wanted when its turn comes. */
  async prepare(options: BuildOptions, isWanted: () => boolean): Promise<void> {
    await this.minifier.run(() => (isWanted() ? this.job("prepare", options) : undefined));
  }

  async close(): Promise<void> {
    await Promise.all([this.drafter.close(), this.minifier.close()]);
  }
}
