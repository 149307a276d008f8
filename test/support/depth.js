// `npm test` runs each test in its quick form. `npm run test:stress` runs the same files again in full.

export const IS_QUICK = process.env.ARCADE_TESTS === "quick";

/** The size of a sweep, or its list of cases. */
export const sweep = (quick, full) => (IS_QUICK ? quick : full);

/** All of these cases; or in a quick run the first, the last and every `step`th. */
export const thinned = (cases, step) =>
  cases.filter((_, index) => !IS_QUICK || index % step === 0 || index === cases.length - 1);
