import type { Description } from "espruino-arcade/game";
import { cover, icon } from "./listing.const";
import { GRID, OPTIONS } from "./play/levels.const";

export default { place: 6, icon, cover, options: OPTIONS, saveKind: GRID } satisfies Description;
