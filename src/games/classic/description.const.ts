import type { Description } from "espruino-arcade/game";

export default { place: 1, hasDeals: false } satisfies Description;
