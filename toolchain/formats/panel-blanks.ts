// Suits a built program to another panel of the same kind and shape, with no compiler.
import { Buffer } from "buffer";
import { DISPLAYS, screenOf } from "../../firmware/boards/displays.ts";
import { axesOf, offsetsOf, panelBytes } from "../../firmware/boards/orientation.ts";
import { LED_KEYS, type Profile } from "../../firmware/boards/profile.ts";
import type { Image } from "./image.ts";

/** Where a file has the text of one of the `panelBytes`. */
export type PanelPlace = [file: string, at: number, index: number];

/** Every byte's text is this long, so that another can take its place. */
const WIDTH = 3;

const textsOf = (profile: Profile): string[] =>
  panelBytes(profile).map((byte) => String(byte).padStart(WIDTH));
const blanksOf = (texts: string[]): Record<string, string> =>
  Object.fromEntries(texts.map((text, index) => [`__panel${index}`, text]));

/** The source text for each blank in the firmware. */
export const panelBlanks = (profile: Profile): Record<string, string> => blanksOf(textsOf(profile));

const MARK = "@@";
/** A program that is cut with these in its blanks cannot run, but shows where they are. */
export const PANEL_MARKS = blanksOf([0, 1, 2, 3].map((index) => MARK + index));

export function findPanelPlaces(files: Record<string, string>, marked: Record<string, string>): PanelPlace[] {
  return Object.entries(marked).flatMap(([name, text]) =>
    [...text.matchAll(new RegExp(`${MARK}(?=(\\d))`, "g"))]
      .filter(({ index }) => files[name][index] !== text[index])
      .map(({ index, 1: byte }): PanelPlace => [name, index, Number(byte)]),
  );
}

/** All else that a program depends on. A controller that has its CS wired works in either SPI mode. */
function kindOf(profile: Profile): string {
  const { chip, bus, pins } = profile;
  const { driver, startUp, spiMode } = DISPLAYS[profile.display];
  const byDriver = driver === "i2c" ? axesOf(profile).xIsRow : pins.cs || spiMode;
  return JSON.stringify([
    chip,
    bus,
    Object.entries(pins).sort(),
    screenOf(profile),
    offsetsOf(profile),
    startUp,
    byDriver,
    LED_KEYS.map((key) => profile[key] ?? []),
  ]);
}

export const canSuit = (built: Profile, panel: Profile): boolean => kindOf(built) === kindOf(panel);

export function suitToPanel(image: Image, places: PanelPlace[], panel: Profile): Image {
  const texts = textsOf(panel);
  const files = image.files.map((file) => {
    const data = Buffer.from(file.data);
    for (const [name, at, index] of places) if (name === file.name) data.write(texts[index], at, "latin1");
    return { ...file, data };
  });
  return { ...image, profile: panel, files };
}
