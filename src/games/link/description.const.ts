import { EXTRAS, type BuiltInDescription } from "espruino-arcade/game";
import { FIRST_SLOT, OPTIONS } from "./play/levels.const";

export default {
  variants: [{ title: "Link", slot: FIRST_SLOT, options: OPTIONS, hasDeals: EXTRAS }],
  saveVersion: 1,
  bulk: 2,
} satisfies BuiltInDescription;
