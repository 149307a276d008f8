import type { Description } from "espruino-arcade/game";
import { cover, icon } from "./listing.const";

export default { place: 1, kind: "Tetris", icon, cover, hasDeals: false } satisfies Description;
