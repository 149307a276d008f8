// Two pieces of work that a board times by its own clock. Neither changes anything, not even the screen.
import { CHIPS } from "../../firmware/boards/chips.ts";
import { DISPLAYS, screenOf } from "../../firmware/boards/displays.ts";
import { DEFAULT_I2C_ADDRESS } from "../../firmware/boards/orientation.ts";
import type { Profile } from "../../firmware/boards/profile.ts";

export interface Times {
  loop: number;
  fill: number;
}

/** Milliseconds on the boards' own firmware under emulation, by profile. test/chip/speed.test.js measures them. */
export const MODELLED_MS: Record<string, Times | undefined> = {
  "pico-ili9341": { loop: 169, fill: 203 },
  "pico-ssd1306": { loop: 169, fill: 41 },
  pixljs: { loop: 213, fill: 15 },
};

export const LOOP_TURNS = 500;
/** The commands that an SPI controller and an I2C one ignore. */
const [SPI_NOTHING, I2C_NOTHING] = [0x00, 0xe3];

const timed = (work: string): string =>
  `(function(now){var start=now();${work};return(now()-start)*1000})(getTime)`;

/** An expression for the milliseconds that a fixed loop takes. */
export const TIME_LOOP = timed(`for(var sum=0,turn=0;turn<${LOOP_TURNS};turn++)sum=(sum+turn*3)&1023`);

/** The same for sending a screenful as the firmware does, while it runs and has the bus set up. */
export function timeFill(profile: Profile): string {
  const { bus, pins, chip, address = DEFAULT_I2C_ADDRESS } = profile;
  const { width, height } = screenOf(profile);
  const swatch = CHIPS[chip].spiBuffers?.swatch ?? 1;
  const count = Math.ceil((width * height) / swatch);
  return timed(
    {
      spi: `${bus}.write(${SPI_NOTHING},${pins.dc});${bus}.write({data:new ArrayBuffer(${2 * swatch}),count:${count}})`,
      i2c: `${bus}.writeTo(${address},0,new Uint8Array(${(width * height) / 8}).fill(${I2C_NOTHING}))`,
      "built-in": "g.flip(true)",
    }[DISPLAYS[profile.display].driver],
  );
}
