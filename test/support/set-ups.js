// Profiles of a user's own, for what no stock board has.
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { checkWiring } from "../../toolchain/formats/profile/check-wiring.ts";
import { extendProfile } from "../../toolchain/formats/profile/extend.ts";
import { IS_QUICK } from "./depth.js";

export const own = (json, name = "mine") => checkWiring(extendProfile(json, name, STOCK_PROFILES));

/** With the stock boards, these give every size of screen, by buttons and by touch. */
export const OTHER_SIZES = [
  own({ extends: "esp32-ili9341", rotate: 90 }, "240x320"),
  own({ extends: "cyd", rotate: 270 }, "240x320-touch"),
  own({ extends: "cyd-st7789", size: "240x240", rotate: 180 }, "240x240-touch"),
  own({ extends: "esp32-ili9341", display: "st7735", offset: [2, 1] }, "160x128"),
  own({ extends: "esp32-ili9341", display: "st7735", rotate: 90 }, "128x160"),
  own({ extends: "esp32-ili9341", display: "st7789", size: "240x135" }, "240x135"),
  own({ extends: "esp32-ili9341", display: "st7789", size: "240x135", rotate: 90 }, "135x240"),
  own({ extends: "esp32-ili9341", display: "st7735", size: "128x128" }, "128x128"),
  own({ extends: "esp32-ssd1306", display: "sh1106", rotate: 90 }, "64x128"),
];

/** Each size costs a compilation of every game, so a quick run has only the two smallest. */
export const TESTED_SIZES = OTHER_SIZES.filter(
  ({ name }) => !IS_QUICK || ["128x128", "64x128"].includes(name),
);

/** The other controllers and sizes on a Pico, whose firmware can be emulated. */
export const PICO_SET_UPS = [
  own({ extends: "pico-ili9341", display: "st7789", size: "240x240", rotate: 180 }, "pico-240x240"),
  own({ extends: "pico-ili9341", display: "st7735", offset: [2, 1] }, "pico-st7735"),
  own({ extends: "pico-ssd1306", display: "sh1106" }, "pico-sh1106"),
  own({ extends: "pico-ssd1306", rotate: 90 }, "pico-64x128"),
];

/** A stock board's name stays as it is, and one of the names above gives its profile. */
export const boardNamed = (name) =>
  [...OTHER_SIZES, ...PICO_SET_UPS].find((profile) => profile.name === name) ?? name;
