import { expect, test } from "vitest";
import { PadDirections } from "../../web/pad-directions.ts";

const pad = (mapping, axes, down) => ({
  mapping,
  axes,
  buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === down })),
});
const hat = (value) => pad("", [...Array(9).fill(0), value]);

/** The directions after the last of these readings. */
function after(...readings) {
  const directions = new PadDirections();
  const pressed = readings.map((pads) => directions.read(pads)).at(-1);
  return Object.keys(pressed)
    .filter((way) => pressed[way])
    .join(" ");
}

test.for([
  ["a hat on axis 9", "left", [hat(5 / 7)]],
  ["a hat at rest", "", [hat(9 / 7)]],
  ["a hat that goes up from rest", "up", [hat(9 / 7)], [hat(-1)]],
  ["a tenth axis that rests at 0", "", [hat(0)]],
  ["a tenth axis that rests at -1", "", [hat(-1)]],
  ["a D-pad on axes 6 and 7", "left", [pad("", [0, 0, -1, 0, 0, -1, -1, 0])]],
  ["a D-pad on axes 0 and 1", "left", [pad("", [0, 0])], [pad("", [-1, 0])]],
  ["a standard pad's stick", "down", [pad("standard", [0, 1])]],
  ["an idle device at -1", "", [pad("", [-1, -1])]],
  ["an idle device with eight axes at -1", "", [pad("", Array(8).fill(-1))]],
  ["that beside a good pad", "right", [pad("", [-1, -1]), pad("standard", [0, 0, 0, 0], 15)]],
])('%s gives "%s"', ([, expected, ...readings]) => {
  expect(after(...readings)).toBe(expected);
});
