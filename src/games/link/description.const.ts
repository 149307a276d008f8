import type { Description } from "../../platform/description";
import { FIRST_SLOT, OPTIONS } from "./play/levels.const";

export default {
  variants: [{ title: "Link", slot: FIRST_SLOT, options: OPTIONS }],
  saveVersion: 1,
} satisfies Description;
