// What makes the program an app in Bangle.js's launcher.
import { SHELL_FILE, type BuiltFile } from "../../formats/image.ts";
import { RELEASED_FILES, WATCH_HALF_FILES } from "../../formats/saves/stored.ts";
import { VERSION } from "../../paths.ts";

export const ICON_FILE = "arcade.img";
export const INFO_FILE = "arcade.info";

/** The App Loader erases the data files that an update no longer lists, so those of release 1 stay listed. */
export const DATA_FILES = [...WATCH_HALF_FILES, ...RELEASED_FILES];

const [major, minor, patch] = VERSION.split(".").map((part) => parseInt(part));
/** What the launcher and the App Loader both know the app by. The App Loader's versions have two parts. */
export const APP = {
  id: "arcade",
  name: "Arcade",
  version: `${major}.${String(minor * 100 + patch).padStart(2, "0")}`,
  tags: "game",
};

/** Each character is 12x12 pixels, with a black edge. */
const ICON = ["rrr.", ".ry.", "gyyy", "ggg."];
const LEGEND = ".krgy";
const PALETTE = [0, 0, 0xf800, 0x07e0, 0xffe0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
export const ICON_SIZE = 48;

/** Places in the palette, row by row; 0 is transparent. */
function iconPixels(): number[] {
  const cell = ICON_SIZE / ICON.length;
  return Array.from({ length: ICON_SIZE ** 2 }, (_, index) => {
    const [x, y] = [index % ICON_SIZE, Math.floor(index / ICON_SIZE)];
    const mark = ICON[Math.floor(y / cell)][Math.floor(x / cell)];
    const onEdge = [x, y].some((along) => along % cell === 0 || along % cell === cell - 1);
    return LEGEND.indexOf(mark !== "." && onEdge ? "k" : mark);
  });
}

/** Four bytes a pixel. */
export function iconRgba(): Buffer {
  const channels = (colour: number): number[] =>
    [0xf800, 0x07e0, 0x001f].map((mask) => (colour & mask ? 255 : 0));
  return Buffer.from(iconPixels().flatMap((place) => [...channels(PALETTE[place]), place ? 255 : 0]));
}

function icon(): Buffer {
  const pixels = iconPixels();
  const packed = Array.from(
    { length: pixels.length / 2 },
    (_, pair) => (pixels[pair * 2] << 4) | pixels[pair * 2 + 1],
  );
  const palette = PALETTE.flatMap((colour) => [colour & 255, colour >> 8]);
  return Buffer.from([ICON_SIZE, ICON_SIZE, 4 | 64 | 128, 0, ...palette, ...packed]);
}

/** The `.info` file comes last: the launcher lists an app only once that is there. */
export function bangleAppFiles(others: BuiltFile[]): BuiltFile[] {
  const program = others.map(({ name }) => name);
  const info = {
    ...APP,
    src: SHELL_FILE,
    icon: ICON_FILE,
    files: [INFO_FILE, ICON_FILE, ...program].join(","),
    data: DATA_FILES.join(","),
  };
  return [
    { name: ICON_FILE, data: icon() },
    { name: INFO_FILE, data: Buffer.from(JSON.stringify(info)) },
  ];
}
