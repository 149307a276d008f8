import { loadProfile } from "../../toolchain/profiles/load.ts";

export const PROFILE = loadProfile("pico-ssd1306");

/** Linux has none of a Pico's pins or buses. Espruino runs `.boot0` before `.bootcde`, so that supplies them. */
export const STAND_INS = `
  var ${Object.values(PROFILE.pins).map((name) => `${name} = "${name}"`)};
  var BTN1 = "BTN1";
  var busWrites = 0;
  var ${PROFILE.bus} = { setup: function () {}, writeTo: function () { busWrites++; } };
  function setWatch() {}
  function pinMode() {}
  function digitalWrite() {}
  function analogWrite() {}
  function digitalRead() { return 1; }`;
