// What a game may know of the device. As in every *.const.ts file, this runs at build time and only the
// exported values reach the board; exported functions serve other *.const.ts files.

const { profile, screen } = BUILD;

export const WIDTH = screen.width;
export const HEIGHT = screen.height;

/** 320x240 in full colour. */
export const LARGE = WIDTH === 320;
/** 176x176 in eight colours. */
export const SQUARE = WIDTH === 176;
/** 128x64, with pixels that are 0 or 1. */
export const MONO = screen.colours === 2;

export const TOUCH = !!profile.touch;
export const CALIBRATES = profile.touch === "xpt2046";
export const FOUR_BUTTONS = profile.chip === "PIXLJS";
export const SOUND = !!profile.pins.piezo;
/** A watch has a clock to return to, and turns its own screen off. */
export const WATCH = profile.chip === "BANGLEJS2";
/** Whether the whole screen is held in memory. Otherwise each pixel goes straight to the display. */
export const HAS_FRAME = !LARGE;
export const SAVE_LOG_BYTES = BUILD.saveLogBytes;

export function forScreen<T>(choices: { large: T; square: T; mono: T }): T {
  return LARGE ? choices.large : SQUARE ? choices.square : choices.mono;
}

/** RGB565. On the square screen each channel should be 0 or 255, or the colour dithers. */
export function rgb(red: number, green: number, blue: number): number {
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
}

export const BLACK = 0;
/** On a mono screen, a set pixel. */
export const WHITE = MONO ? 1 : 0xffff;

/** What to call each button in a game's list of controls. */
export const KEY_NAMES = FOUR_BUTTONS
  ? {
      arrows: "Corners",
      sideways: "Lower L, R",
      up: "Upper L",
      down: "Upper R",
      ok: "Both lower",
      x: "Both upper+L",
      y: "Both upper+R",
    }
  : {
      arrows: "Arrows",
      sideways: "Left, Right",
      up: "Up",
      down: "Down",
      ok: "OK",
      x: (profile.pins.x ? "X, " : "") + "Menu+Left",
      y: (profile.pins.y ? "Y, " : "") + "Menu+Right",
    };

/** For `Game.controls`: at most five pairs of what to do and what it does. */
export function listControls(pairs: [string, string][]): string {
  return pairs.map((pair) => pair.join("\t")).join("\n");
}
