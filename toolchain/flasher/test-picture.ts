// Draws a test picture from the board's console, as a profile says that its display should be driven. The
// picture has a line round its edge, a square in its top left corner, and a bar from there along the top.
import { Buffer } from "buffer";
import { DISPLAYS, screenOf } from "../../firmware/boards/displays.ts";
import {
  accessByRows,
  axesOf,
  DEFAULT_I2C_ADDRESS,
  offsetsOf,
  oledStartUp,
} from "../../firmware/boards/orientation.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { BoardConsole } from "./console.ts";
import { sleep } from "./sleep.ts";

export type Prompt = Pick<BoardConsole, "evaluate">;
type Patch = [x: number, y: number, width: number, height: number, colour: number];

const [BLACK, WHITE, RED] = [0, 0xffff, 0xf800];
/** The wait after a reset or a wake-up, with some to spare. */
const SETTLE_MS = 150;
const PIXELS_AT_ONCE = 64;

function patchesOf(profile: Profile): Patch[] {
  const { width, height } = screenOf(profile);
  const unit = Math.min(width, height) >> 4;
  return [
    [0, 0, width, height, WHITE],
    [1, 1, width - 2, height - 2, BLACK],
    [unit, unit, 5 * unit, 5 * unit, RED],
    [7 * unit, unit, 5 * unit, unit, WHITE],
  ];
}

/** The pins in it have passed the profile's checks, and all else is numbers. */
const command = ({ bus, pins }: Profile, code: number, ...parameters: number[]): string =>
  `${bus}.write(${code},${pins.dc})` + (parameters.length ? `,${bus}.write(${parameters.join()})` : "");

async function run(prompt: Prompt, ...calls: (string | false | undefined)[]): Promise<void> {
  await prompt.evaluate(`(${calls.filter(Boolean).join()},0)`);
}

/** Every one of the controllers understands mode 3, and a module with no CS pin understands no other. */
export async function openSpi(prompt: Prompt, { bus, pins }: Profile): Promise<void> {
  const set = (pin: string | undefined, level: number): string | undefined =>
    pin && `digitalWrite(${pin},${level})`;
  const setup = `${bus}.setup({sck:${pins.sck},mosi:${pins.mosi},${pins.touchSck === pins.sck ? `miso:${pins.touchMiso},` : ""}baud:4000000,mode:3})`;
  await run(prompt, set(pins.touchCs, 1), set(pins.cs, 1), set(pins.rst, 0), setup, `${bus}.write(0)`);
  await run(prompt, set(pins.rst, 1), set(pins.cs, 0), set(pins.backlight, 1));
  await sleep(SETTLE_MS);
}

async function drawOverSpi(prompt: Prompt, profile: Profile, isGuess: boolean): Promise<void> {
  const send = (code: number, ...parameters: number[]): string => command(profile, code, ...parameters);
  const range = (first: number, count: number): number[] => [
    first >> 8,
    first & 255,
    (first + count - 1) >> 8,
    (first + count - 1) & 255,
  ];
  const offset = offsetsOf(profile);
  for (const resetOrWake of [0x01, 0x11]) {
    await run(prompt, send(resetOrWake));
    await sleep(SETTLE_MS);
  }
  if (!isGuess)
    for (const [code, ...parameters] of DISPLAYS[profile.display].startUp)
      await run(prompt, send(code, ...parameters));
  await run(
    prompt,
    send(0x3a, 0x55),
    send(0x36, accessByRows(profile)),
    send(profile.invert ? 0x21 : 0x20),
    send(0x29),
  );
  for (const [x, y, width, height, colour] of patchesOf(profile)) {
    const swatch = `E.toString({data:[${colour >> 8},${colour & 255}],count:${PIXELS_AT_ONCE}})`;
    await run(
      prompt,
      send(0x2a, ...range(x + offset.x, width)),
      send(0x2b, ...range(y + offset.y, height)),
      send(0x2c),
      `${profile.bus}.write({data:${swatch},count:${Math.ceil((width * height) / PIXELS_AT_ONCE)}})`,
    );
  }
}

/** Tells the controller to scan its rows backwards. An ILI9341 does so, and an ST7789 has no such command. */
export const reverseScan = (prompt: Prompt, profile: Profile): Promise<void> =>
  run(prompt, command(profile, 0xb6, 0x0a, 0xc2));

/** The first of these addresses at which something answers. */
export async function openI2c(
  prompt: Prompt,
  { bus, pins }: Profile,
  addresses: number[],
): Promise<number | undefined> {
  await run(prompt, `${bus}.setup({scl:${pins.scl},sda:${pins.sda},bitrate:400000})`);
  for (const address of addresses) {
    // 0xE3 is the command that does nothing.
    const answers = `(function(){try{${bus}.writeTo(${address},0,227);return true}catch(e){return false}})()`;
    if (await prompt.evaluate<boolean>(answers)) return address;
  }
  return undefined;
}

async function drawOverI2c(prompt: Prompt, profile: Profile): Promise<void> {
  const { isPaged, firstColumn = 0 } = DISPLAYS[profile.display];
  const { xIsRow } = axesOf(profile);
  const patches = patchesOf(profile);
  const send = (...bytes: number[]): string =>
    `${profile.bus}.writeTo(${profile.address ?? DEFAULT_I2C_ADDRESS},atob("${Buffer.from(bytes).toString("base64")}"))`;
  function isLit(column: number, row: number): boolean {
    const [x, y] = xIsRow ? [row, column] : [column, row];
    const top = patches.findLast(
      ([left, upper, width, height]) => x >= left && x < left + width && y >= upper && y < upper + height,
    );
    return top?.at(-1) !== BLACK;
  }
  await run(prompt, send(0, ...oledStartUp(profile)));
  for (let page = 0; page < 8; page++) {
    const bytes = Array.from({ length: 128 }, (_, column) =>
      [0, 1, 2, 3, 4, 5, 6, 7].reduce(
        (byte, bit) => byte | (Number(isLit(column, page * 8 + bit)) << bit),
        0,
      ),
    );
    const place = isPaged ? [0xb0 | page, firstColumn, 0x10] : [0x21, 0, 127, 0x22, page, page];
    await run(prompt, send(0, ...place), send(0x40, ...bytes));
  }
  await run(prompt, send(0, 0xaf));
}

/** While the controller is a guess, it gets no power or gamma settings, because one's spoil another's picture. */
export function drawTestPicture(prompt: Prompt, profile: Profile, isGuess = false): Promise<void> {
  return DISPLAYS[profile.display].driver === "spi"
    ? drawOverSpi(prompt, profile, isGuess)
    : drawOverI2c(prompt, profile);
}
