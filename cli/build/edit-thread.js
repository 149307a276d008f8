// A thread of edit-builder.ts. It answers each job with a program, or with nothing if the job failed.
import { parentPort } from "node:worker_threads";
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const { doJob } = await import("./edit-jobs.ts");
parentPort.on("message", async (job) => parentPort.postMessage(await doJob(job).catch(() => undefined)));
