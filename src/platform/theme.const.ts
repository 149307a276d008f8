import { BLACK, forScreen, HEIGHT, rgb, WHITE, WIDTH } from "./device.const";
import type { Area } from "./screen";

/** The look that menus and game windows share. */
export const { FACE, INK, ACCENT, ACCENT_INK, TITLE_HEIGHT, FOOT_HEIGHT, TEXT_SCALE } = forScreen({
  large: {
    FACE: rgb(192, 192, 192),
    INK: BLACK,
    ACCENT: rgb(0, 0, 128),
    ACCENT_INK: WHITE,
    TITLE_HEIGHT: 26,
    FOOT_HEIGHT: 26,
    TEXT_SCALE: 2,
  },
  square: {
    FACE: WHITE,
    INK: BLACK,
    ACCENT: rgb(0, 0, 255),
    ACCENT_INK: WHITE,
    TITLE_HEIGHT: 20,
    FOOT_HEIGHT: 12,
    TEXT_SCALE: 2,
  },
  mono: {
    FACE: BLACK,
    INK: WHITE,
    ACCENT: WHITE,
    ACCENT_INK: BLACK,
    TITLE_HEIGHT: 9,
    FOOT_HEIGHT: 9,
    TEXT_SCALE: 1,
  },
});

export const SHADOW = rgb(64, 64, 64);
export const GREY = rgb(128, 128, 128);
export const FLAG_COLOURS = [rgb(224, 48, 32), rgb(0, 160, 0), rgb(0, 64, 224), rgb(240, 176, 0)];

/** The area between the large screen's title bar and task bar. A game that has a title paints only this. */
export const BODY: Area = [0, TITLE_HEIGHT, WIDTH, HEIGHT - TITLE_HEIGHT - FOOT_HEIGHT];

/** On a touch screen with no button, the shell keeps the top right corner of every game for its pause button. */
export const PAUSE_WIDTH = 44;
