import { EXTRAS, type BuiltInDescription } from "espruino-arcade/game";
import { MODERN_OPTIONS } from "./play/controls.const";

export default {
  variants: [
    { title: "Classic", slot: 4 },
    { title: "Silver", slot: 7 },
    { title: "Modern", slot: 10, options: MODERN_OPTIONS, hasDeals: EXTRAS },
  ],
  saveVersion: 1,
  bulk: 4,
} satisfies BuiltInDescription;
