// Drawing and long work wait in line, and each wake-up does one short job. So a press never waits for more
// than one of them, not even when several timers fall due together.
import { after, GAME_TIMER_A } from "../platform/clock";
import { LARGE } from "../platform/device.const";

const JOB_TIMER = GAME_TIMER_A;

/**
 * Each area sent to the large screen makes and frees a buffer. That scatters Espruino's free blocks, and makes
 * the next one dearer without limit, until a collection sorts them. So every so often one takes a job's turn.
 */
const JOBS_PER_COLLECTION = 40;

let jobs: (() => void)[];
let untilCollection = JOBS_PER_COLLECTION;

function collect(): void {
  untilCollection = JOBS_PER_COLLECTION;
  process.memory();
}

/** For when the shell has stopped the timers. Whatever was to be drawn, `Game.draw` has drawn. */
export function dropJobs(): void {
  jobs = [];
}

/** @hot */
function runJob(): void {
  const job = LARGE && !untilCollection-- ? collect : (jobs.shift() as () => void);
  if (jobs.length) after(JOB_TIMER, 1, runJob);
  job();
}

/** A job that is in line already keeps its place. @hot */
export function soon(job: () => void): void {
  if (jobs.indexOf(job) < 0 && jobs.push(job) === 1) after(JOB_TIMER, 1, runJob);
}
