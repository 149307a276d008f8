import type { Description } from "../../platform/description";
import { forScreen, TOUCH } from "../../platform/device.const";
import { OPTIONS } from "./play/levels.const";

/** The boards differ between screens, so each screen has its own slots. Another's saves are kept, and never read. */
const slot = forScreen({ large: TOUCH ? 22 : 19, square: 25, mono: 28 });

export default {
  variants: [{ title: "Link", slot, options: OPTIONS }],
  saveVersion: 1,
} satisfies Description;
