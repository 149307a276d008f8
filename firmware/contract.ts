// This file is part of no build. It makes the compiler check each driver against src/platform/hardware.d.ts.
import * as builtIn from "./displays/built-in";
import * as ili9341 from "./displays/ili9341";
import * as ssd1306 from "./displays/ssd1306";
import * as input from "./input/index";
import * as system from "./system";

export const displays: (typeof import("#display"))[] = [builtIn, ili9341, ssd1306];
export const rest: [typeof import("#input"), typeof import("#system")] = [input, system];
