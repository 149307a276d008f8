import { BLACK, LARGE, rgb } from "espruino-arcade/game";
import { coverOf, iconOf } from "../shared/tetris/view/listing.const";

const SILVER = rgb(208, 208, 216);
const STEEL = rgb(88, 88, 104);

export const icon = iconOf(["....", ".ss.", "ss..", "...."], { s: LARGE ? SILVER : STEEL });

// prettier-ignore
export const cover = coverOf([
  "--..........--",
  "--.....rr...--",
  "--......rr..--",
  "--..........--",
  "--..........--",
  "--ss........--",
  "--sss..s...s--",
  "--ssss.ss.ss--",
  "--ssssssss.s--",
  "--s.ssssssss--",
  "--------------",
], { "-": [STEEL], ".": [BLACK], s: [SILVER, SILVER, STEEL], r: [rgb(240, 56, 56), SILVER, STEEL] });
