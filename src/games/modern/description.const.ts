import type { Description } from "espruino-arcade/game";
import { OPTIONS } from "./settings.const";

export default { place: 3, options: OPTIONS } satisfies Description;
