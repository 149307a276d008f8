import type { Description } from "espruino-arcade/game";
import { cover, icon } from "./listing.const";

export default {
  place: 2,
  kind: "Tetris",
  icon,
  cover,
  hasDeals: false,
  // The original waits in a Ready state before it starts. A menu with nothing to set does the same.
  options: [],
} satisfies Description;
