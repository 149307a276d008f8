import type { Description } from "espruino-arcade/game";
import { cover, icon } from "./listing.const";
import { OPTIONS } from "./settings.const";

export default { place: 3, kind: "Tetris", icon, cover, options: OPTIONS } satisfies Description;
