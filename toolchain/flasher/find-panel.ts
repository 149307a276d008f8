// Finds out which display is wired to a board, by showing a test picture and asking what is on the screen.
import { DISPLAYS } from "../../firmware/boards/displays.ts";
import { axesOf, DEFAULT_I2C_ADDRESS, type Axes } from "../../firmware/boards/orientation.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { UserError } from "../user-error.ts";
import { drawTestPicture, openI2c, openSpi, reverseScan, type Prompt } from "./test-picture.ts";

const YES_OR_NO = { yes: "Yes", no: "No" };

/** Each question, with the words for each of its answers. */
export const QUESTIONS = {
  shape: {
    text: "What is the screen like?",
    answers: {
      oblong: "Oblong, and 2 inches or more from corner to corner (320x240)",
      square: "Square, and 1.3 or 1.54 inches (240x240)",
      small: "Oblong, and about 1.8 inches (160x128)",
      strip: "Long and narrow, and about 1.14 inches, as on a T-Display (240x135)",
      tiny: "Square, and 1.44 inches (128x128)",
    },
  },
  frame: {
    text: "Does a thin line run along all four edges, with no speckles anywhere?",
    answers: YES_OR_NO,
  },
  ground: { text: "What colour is most of the screen?", answers: { black: "Black", white: "White" } },
  square: { text: "What colour is the square?", answers: { red: "Red", blue: "Blue" } },
  corner: {
    text: "Hold the screen the way that you want to play. Which corner has the square?",
    answers: {
      "top left": "Top left",
      "top right": "Top right",
      "bottom left": "Bottom left",
      "bottom right": "Bottom right",
    },
  },
  bar: {
    text: "Which way does the bar beside the square lie?",
    answers: { flat: "From side to side", upright: "Up and down" },
  },
  flipped: { text: "Has the square just moved to another corner?", answers: YES_OR_NO },
  right: {
    text: "Is the square now at the top left, on black, with the bar to its right?",
    answers: YES_OR_NO,
  },
};
export type Question = keyof typeof QUESTIONS;

/** Resolves to one of the keys of the question's answers. */
export type Ask = (question: Question) => Promise<string>;

/** What a module of each shape can be, the likeliest first. */
const SPI_MODULES: Record<string, Partial<Profile>[]> = {
  oblong: [{ display: "st7789", size: "320x240" }],
  square: [{ display: "st7789", size: "240x240" }],
  small: [{ display: "st7735" }, { display: "st7735", offset: [2, 1] }],
  strip: [{ display: "st7789", size: "240x135" }],
  tiny: [{ display: "st7735", size: "128x128" }],
};
const I2C_MODULES: Partial<Profile>[] = [{ display: "ssd1306" }, { display: "sh1106" }];

const NOTHING_SET = {
  size: undefined,
  offset: undefined,
  rotate: 0,
  mirror: false,
  bgr: false,
  invert: false,
};

/** The turn and mirror that give these axes. A plain turn is preferred. */
function mountedAs(profile: Profile, wanted: Axes): Profile {
  const mountings = [false, true].flatMap((mirror) =>
    [0, 90, 180, 270].map((rotate) => ({ ...profile, rotate, mirror })),
  );
  const isWanted = ({ xIsRow, flipX, flipY }: Axes): boolean =>
    xIsRow === wanted.xIsRow && flipX === wanted.flipX && flipY === wanted.flipY;
  return mountings.find((mounting) => isWanted(axesOf(mounting))) ?? profile;
}

/** The axes that the player wants, from where the picture's corner and its top edge have landed. */
async function askAxes(shown: Profile, ask: Ask): Promise<Axes> {
  const corner = await ask("corner");
  const isUpright = (await ask("bar")) === "upright";
  const { xIsRow, flipX, flipY } = axesOf(shown);
  return {
    xIsRow: xIsRow !== isUpright,
    flipX: (isUpright ? flipY : flipX) !== corner.endsWith("right"),
    flipY: (isUpright ? flipX : flipY) !== corner.startsWith("bottom"),
  };
}

async function firstThatShows(
  prompt: Prompt,
  candidates: Profile[],
  ask: Ask,
  advice: string,
  isGuess = false,
): Promise<Profile> {
  for (const candidate of candidates) {
    await drawTestPicture(prompt, candidate, isGuess);
    if ((await ask("frame")) === "yes") return candidate;
  }
  throw new UserError(`No controller that we know gave a clean picture. ${advice}, then try again.`);
}

async function findOverSpi(prompt: Prompt, wired: Profile, ask: Ask): Promise<Profile> {
  const shape = await ask("shape");
  await openSpi(prompt, wired);
  const candidates = SPI_MODULES[shape].map((module) => ({ ...wired, ...NOTHING_SET, ...module }));
  const advice =
    "If the screen is dark, check VCC, GND and LED. If it is white, check CS, RESET, DC, SDI and SCK. If it is speckled, shorten the wires";
  // Only this shape is sold with either of two controllers.
  const isGuess = shape === "oblong";
  let found = await firstThatShows(prompt, candidates, ask, advice, isGuess);
  if ((await ask("ground")) === "white")
    await drawTestPicture(prompt, (found = { ...found, invert: true }), isGuess);
  found.bgr = (await ask("square")) === "blue";
  const axes = await askAxes(found, ask);
  if (isGuess) {
    await reverseScan(prompt, found);
    if ((await ask("flipped")) === "yes") found.display = "ili9341";
  }
  return mountedAs(found, axes);
}

async function findOverI2c(prompt: Prompt, wired: Profile, ask: Ask): Promise<Profile> {
  const addresses = new Set([
    wired.address ?? DEFAULT_I2C_ADDRESS,
    DEFAULT_I2C_ADDRESS,
    DEFAULT_I2C_ADDRESS + 1,
  ]);
  const address = await openI2c(prompt, wired, [...addresses]);
  if (address === undefined) {
    throw new UserError(
      `No display answers on ${wired.pins.scl} and ${wired.pins.sda}. Check that SCL and SDA are not swapped, and check VCC and GND, then try again.`,
    );
  }
  const candidates = I2C_MODULES.map((module) => ({ ...wired, ...NOTHING_SET, address, ...module }));
  const found = await firstThatShows(prompt, candidates, ask, "Check that the module has 128x64 pixels");
  return mountedAs(found, await askAxes(found, ask));
}

export function checkCanFindPanel({ bus, name }: Profile): void {
  if (!bus)
    throw new UserError(
      `The screen of ${name} is built in, so there is no panel to find. Leave out --find-panel.`,
    );
}

/** For a board whose program has been stopped. `wired` gives the pins, and the result is that with the panel's keys. */
export async function findPanel(prompt: Prompt, wired: Profile, ask: Ask): Promise<Profile> {
  const found = await (DISPLAYS[wired.display].driver === "spi" ? findOverSpi : findOverI2c)(
    prompt,
    wired,
    ask,
  );
  await drawTestPicture(prompt, found);
  if ((await ask("right")) === "yes") return found;
  throw new UserError(
    "One of the answers did not match the screen. Run the check again, and hold the screen one way throughout.",
  );
}
