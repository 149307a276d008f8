// A small drawing of each kind of board, by which a person can tell theirs.
import { DISPLAYS, screenOf } from "../firmware/boards/displays.ts";
import type { Profile } from "../firmware/boards/profile.ts";

const rect = (x: number, y: number, width: number, height: number, fill: string, round = 0): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}"/>`;
const dot = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const [METAL, GOLD, DARK] = ["#c9ced8", "#e6c15a", "#14161c"];

/** A screen in its frame, with a T piece on it. */
function screen(x: number, y: number, width: number, height: number, ground: string, inks: string[]): string {
  const cell = Math.min(width, height) >> 2;
  const [left, top] = [x + (width - 3 * cell) / 2, y + (height - 2 * cell) / 2];
  const cells = [
    [0, 0],
    [1, 0],
    [2, 0],
    [1, 1],
  ].map(([column, row], index) =>
    rect(left + column * cell, top + row * cell, cell - 1, cell - 1, inks[index % inks.length]),
  );
  return (
    rect(x - 3, y - 3, width + 6, height + 6, DARK, 2) + rect(x, y, width, height, ground) + cells.join("")
  );
}

const colourScreen = (x: number, y: number, width: number, height: number): string =>
  screen(x, y, width, height, "#008080", ["#e03020", "#00a000", "#0040e0", "#f0b000"]);

const watch = (): string =>
  rect(60, 0, 40, 100, "#4a5062", 6) +
  rect(110, 42, 6, 16, METAL, 2) +
  rect(48, 16, 64, 68, "#2a2e39", 14) +
  screen(58, 28, 44, 44, "#fff", ["#00f"]);

const pixl = (): string =>
  rect(28, 8, 104, 84, "#eceff4", 5) +
  [22, 128].flatMap((x) => [16, 72].map((y) => rect(x, y, 10, 12, "#555b6b", 2))).join("") +
  screen(42, 28, 76, 42, "#b9c7b4", ["#20281f"]);

const yellowPanel = (sockets: number[]): string =>
  rect(14, 12, 136, 76, "#f0c419", 5) +
  sockets.map((y) => rect(6, y, 18, 14, METAL, 3)).join("") +
  [20, 144].flatMap((x) => [18, 82].map((y) => dot(x, y, 2.5, DARK))).join("") +
  colourScreen(34, 20, 98, 60);

/** The processor's board on the left, the display on the right, and buttons below it. */
function wired(profile: Profile): string {
  const isPico = profile.chip === "PICO_R1_3";
  const { width, height, colours } = screenOf(profile);
  const [glassWidth, glassHeight] = colours === 2 ? [52, 26] : [width === height ? 46 : 66, 46];
  const [x, y] = [108 - glassWidth / 2, 36 - glassHeight / 2];
  const legs = [0, 1, 2, 3, 4, 5, 6].flatMap((row) =>
    [13, 39].map((edge) => dot(edge, 26 + row * 7, 1.5, GOLD)),
  );
  return [
    ...["#e5484d", "#3e8ef0", "#46b56a"].map((colour, index) => rect(38, 29 + index * 7, 50, 2, colour)),
    rect(19, 72, 14, 16, isPico ? GOLD : METAL, 2),
    rect(10, 12, 32, 66, isPico ? "#1f7a4a" : "#30364a", 3),
    isPico ? rect(19, 38, 14, 14, DARK) : rect(17, 22, 18, 22, METAL, 1),
    ...legs,
    rect(
      x - 7,
      y - 8,
      glassWidth + 14,
      glassHeight + 16,
      colours === 2 || width === height ? "#2456b3" : "#c0303a",
      3,
    ),
    colours === 2
      ? screen(x, y, glassWidth, glassHeight, "#000", ["#a5e6ff"])
      : colourScreen(x, y, glassWidth, glassHeight),
    ...[0, 1, 2, 3, 4, 5].map(
      (index) => rect(63 + index * 15, 78, 12, 12, METAL, 2) + dot(69 + index * 15, 84, 3.5, DARK),
    ),
  ].join("");
}

function shapesOf(profile: Profile): string {
  if (DISPLAYS[profile.display].driver === "built-in") return profile.touch ? watch() : pixl();
  if (profile.touch && !profile.pins.left) return yellowPanel(profile.display === "st7789" ? [30, 56] : [43]);
  return wired(profile);
}

/** Its markup holds no text of a user's. */
export function boardPicture(profile: Profile): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 160 100");
  return Object.assign(svg, { ariaHidden: "true", innerHTML: shapesOf(profile) });
}

/** Whether all that it needs is on the board as it is sold. */
export const isReadyMade = ({ base, bus, touch }: Profile): boolean => !base && (!bus || !!touch);

/** The boards that need no wiring come first. */
export const inCardOrder = (profiles: Profile[]): Profile[] =>
  profiles.toSorted((one, other) => +isReadyMade(other) - +isReadyMade(one));
