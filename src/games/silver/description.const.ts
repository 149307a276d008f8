import type { Description } from "espruino-arcade/game";

export default {
  place: 2,
  hasDeals: false,
  // The original waits in a Ready state before it starts. A menu with nothing to set does the same.
  options: [],
} satisfies Description;
