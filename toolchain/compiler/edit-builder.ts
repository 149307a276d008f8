// Builds in threads: for `play --watch`, where they stay warm and leave the simulator running, and for many boards at once.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Profile } from "../../firmware/boards/profile.ts";
import { programOptions, type BuildOptions } from "./options.ts";
import { loadProfile } from "./load-profile.ts";
import { UserError } from "../user-error.ts";
import type { Job } from "./edit-jobs.ts";
import { totalSize, type Build, type Program } from "../formats/image.ts";

/** Does one job at a time. */
class Thread {
  private readonly worker = new Worker(new URL("edit-thread.js", import.meta.url), { execArgv: [] });
  private last: Promise<unknown> = Promise.resolve();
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
      const [{ program, problem }] = await once(this.worker, "message");
      if (!program) throw new UserError(problem);
      return program;
    };
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return result;
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}

const MOST_THREADS = 4;

/** Puts a program for each profile in the cache. Each promise ends when that is done, or has failed. */
export function prepareAll(root: string, options: BuildOptions, profiles: Profile[]): Promise<unknown>[] {
  const count = Math.min(MOST_THREADS, availableParallelism(), profiles.length);
  const threads = Array.from({ length: count }, () => new Thread());
  const jobs = profiles.map((profile, index) =>
    threads[index % count]
      .run(() => ({ kind: "prepare", root, options: programOptions(options), profile }))
      .catch(() => {}),
  );
  void Promise.all(jobs).then(() => threads.map((thread) => thread.close()));
  return jobs;
}

/** The build with a draft in place of its program, and with as much more Storage as that takes. */
export function withDraft(last: Build, program: Program): Build {
  const files = [
    ...Object.entries(program.files).map(([name, text]) => ({ name, data: Buffer.from(text, "latin1") })),
    ...last.files.filter(({ name }) => !(name in last.program.files)),
  ];
  return { ...last, files, program, extraBytes: totalSize(files) - totalSize(last.files) };
}

export class EditBuilder {
  /** There are two, so that the draft of a new edit never waits for the minifier. */
  private readonly drafter = new Thread();
  private readonly minifier = new Thread();

  constructor(
    private readonly root: string,
    options: BuildOptions,
  ) {
    // The first real build reports whatever is wrong.
    this.drafter.run(() => this.job("warmUp", options)).catch(() => {});
  }

  private job(kind: Job["kind"], options: BuildOptions): Job {
    return {
      kind,
      root: this.root,
      options: programOptions(options),
      profile: loadProfile(options.board),
    };
  }

  /** The `last` build, with an unminified program from the sources as they are now in place of its own. */
  async draft(options: BuildOptions, last: Build): Promise<Build> {
    const program = await this.drafter.run(() => ({ ...this.job("draft", options), profile: last.profile }));
    if (!program) throw new Error("The thread that builds drafts has stopped. The real build follows.");
    return withDraft(last, program);
  }

  /** Puts the real program in the cache, unless it is no longer wanted when its turn comes. */
  async prepare(options: BuildOptions, isWanted: () => boolean): Promise<void> {
    await this.minifier.run(() => (isWanted() ? this.job("prepare", options) : undefined));
  }

  async close(): Promise<void> {
    await Promise.all([this.drafter.close(), this.minifier.close()]);
  }
}
