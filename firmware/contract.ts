// This file is part of no build. It makes the compiler check each driver against src/platform/hardware.d.ts.
import * as builtIn from "./displays/built-in";
import * as i2c from "./displays/i2c";
import * as spi from "./displays/spi";
import * as input from "./input/index";
import * as saveFlash from "./save-flash";
import * as system from "./system";

export const displays: (typeof import("#display"))[] = [builtIn, i2c, spi];
export const rest: [typeof import("#input"), typeof import("#system"), typeof import("#save-flash")] = [
  input,
  system,
  saveFlash,
];
