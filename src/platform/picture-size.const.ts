import { forColours } from "./colour";
import { HEIGHT, WIDTH } from "./device.const";
import { colourBoardSide, screenKind } from "./picture-file.const";

export const SCREEN_KIND = screenKind(WIDTH, HEIGHT, forColours({ full: 65536, eight: 8, mono: 2 }));
/** The side of the player's picture in full colour. */
export const PICTURE_SIDE = colourBoardSide(WIDTH, HEIGHT);
