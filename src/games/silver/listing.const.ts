import { BLACK, LARGE, rgb, WHITE } from "espruino-arcade/game";
import { coverOf, iconOf } from "../shared/tetris/view/listing.const";

const STEEL = rgb(88, 88, 104);

export const icon = iconOf(["....", ".ss.", "ss..", "...."], { s: LARGE ? rgb(216, 216, 224) : STEEL });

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
], { "-": [rgb(48, 80, 128)], ".": [BLACK], s: [rgb(192, 192, 192), WHITE, STEEL], r: [rgb(240, 56, 56), WHITE, STEEL] });
