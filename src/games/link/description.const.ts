import type { Description } from "espruino-arcade/game";
import { GRID, OPTIONS } from "./play/levels.const";

export default { place: 6, options: OPTIONS, saveKind: GRID } satisfies Description;
