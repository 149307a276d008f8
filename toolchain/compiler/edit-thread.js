// A thread of edit-builder.ts. It answers each job with a program, or with the reason why it failed.
import { parentPort } from "node:worker_threads";
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const { reasonOf } = await import("../user-error.ts");
const { doJob } = await import("./edit-jobs.ts");
parentPort.on("message", async (job) =>
  parentPort.postMessage(
    await doJob(job).then(
      (program) => ({ program }),
      (error) => ({ problem: reasonOf(error) }),
    ),
  ),
);
