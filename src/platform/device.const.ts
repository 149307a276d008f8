// What a game may know of the device. As in every *.const.ts file, this runs at build time and only the
// exported values reach the board; exported functions serve other *.const.ts files.

const { device } = BUILD;

export const WIDTH = device.width;
export const HEIGHT = device.height;

/** 320x240 in full colour. */
export const LARGE = WIDTH === 320;
/** 176x176 in eight colours. */
export const SQUARE = WIDTH === 176;
/** 128x64, with pixels that are 0 or 1. */
export const MONO = device.colours === 2;

// build.ts says what these mean.
export const TOUCH = device.hasTouch;
export const CALIBRATES = device.needsCalibration;
export const FOUR_BUTTONS = device.hasChords;
export const SOUND = device.hasSound;
export const WATCH = device.isWatch;
export const HAS_FRAME = device.hasFrame;
export const SAVE_LOG_BYTES = device.saveLogBytes;

export const hasButton = (name: string): boolean => device.buttons.indexOf(name) >= 0;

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
/** How the two look. On some mono screens a set pixel is the dark one. */
export const [DARK, LIGHT] = device.isReflective ? [WHITE, BLACK] : [BLACK, WHITE];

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
      x: (hasButton("x") ? "X, " : "") + "Menu+Left",
      y: (hasButton("y") ? "Y, " : "") + "Menu+Right",
    };

/** For `Game.controls`: at most five pairs of what to do and what it does. */
export function listControls(pairs: [string, string][]): string {
  return pairs.map((pair) => pair.join("\t")).join("\n");
}
