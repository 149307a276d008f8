import { rgb } from "espruino-arcade/game";
import { coverOf, iconOf } from "../shared/tetris/view/listing.const";

const NIGHT = rgb(12, 12, 32);
const COLOURS = {
  i: rgb(0, 208, 232),
  o: rgb(248, 216, 0),
  t: rgb(176, 72, 232),
  s: rgb(64, 208, 64),
  z: rgb(240, 56, 56),
  j: rgb(56, 104, 248),
  l: rgb(248, 144, 0),
};

export const icon = iconOf(["...i", "z..i", "zz.i", "szti"], COLOURS);

// prettier-ignore
export const cover = coverOf([
  "-...........i-",
  "-...........i-",
  "-...........i-",
  "-..t........i-",
  "-.ttt........-",
  "-oo.ss..jl...-",
  "-oosszzjjlll.-",
  "-jjjtlzzjooz.-",
  "-ssjttlllooz.-",
  "-issttiiiizz.-",
  "--------------",
], {
  "-": [rgb(64, 72, 136)],
  ".": [NIGHT],
  ...Object.fromEntries(Object.entries(COLOURS).map(([mark, colour]) => [mark, [colour, colour, NIGHT]])),
});
