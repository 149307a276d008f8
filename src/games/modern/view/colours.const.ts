import { BLACK, forColours, rgb, WHITE } from "espruino-arcade/game";

const BLUE = rgb(0, 0, 255);
const CYAN = rgb(0, 255, 255);
const YELLOW = rgb(255, 255, 0);

export const { BACKDROP, PANEL_EDGE, RAIL_COLOUR, CAPTION_INK, CALLOUT_INK } = forColours({
  full: {
    BACKDROP: rgb(24, 28, 72),
    PANEL_EDGE: rgb(64, 80, 176),
    RAIL_COLOUR: rgb(144, 168, 248),
    CAPTION_INK: rgb(136, 168, 248),
    CALLOUT_INK: rgb(248, 216, 0),
  },
  eight: {
    BACKDROP: BLACK,
    PANEL_EDGE: BLUE,
    RAIL_COLOUR: WHITE,
    CAPTION_INK: CYAN,
    CALLOUT_INK: YELLOW,
  },
  mono: {
    BACKDROP: BLACK,
    PANEL_EDGE: BLACK,
    RAIL_COLOUR: BLACK,
    CAPTION_INK: WHITE,
    CALLOUT_INK: WHITE,
  },
});

// What the walls light up in.
export const CLEAR_GLOW = CYAN;
export const SPIN_GLOW = rgb(255, 80, 255);
export const LEVEL_GLOW = YELLOW;
export const GAUGE_COLOUR = rgb(64, 208, 64);
