// `npm test` runs each test in its quick form. `npm run test:stress` runs the same files again in full.

export const IS_QUICK = process.env.ARCADE_TESTS === "quick";

/** The size of a sweep, or its list of cases. */
export const sweep = (quick, full) => (IS_QUICK ? quick : full);

/** All of these cases; or in a quick run the first, the last and every `step`th. */
export const thinned = (cases, step) =>
  cases.filter((_, index) => !IS_QUICK || index % step === 0 || index === cases.length - 1);

/** A sweep that would take too long is sampled, unless STRESS_WHOLE is set. STRESS_SEED picks the sample. */
const IS_WHOLE = !!process.env.STRESS_WHOLE;
export const SEED = Number(process.env.STRESS_SEED || 1);
if (!Number.isSafeInteger(SEED)) throw new Error("STRESS_SEED must be a whole number.");

/** The size of such a sweep. */
export const longSweep = (quick, sampled, whole) => (IS_WHOLE ? whole : sweep(quick, sampled));
