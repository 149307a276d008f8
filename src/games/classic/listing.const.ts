import { BLACK, rgb } from "espruino-arcade/game";
import { coverOf, iconOf } from "../shared/tetris/view/listing.const";

const GREEN = rgb(0, 176, 0);

export const icon = iconOf(["....", "ggg.", ".g..", "...."], { g: GREEN });

// prettier-ignore
export const cover = coverOf([
  "--..........--",
  "--...ggg....--",
  "--....g.....--",
  "--..........--",
  "--..........--",
  "--g.........--",
  "--g......ggg--",
  "--gg..g.gggg--",
  "--ggg.gggggg--",
  "--ggggg.gggg--",
  "--------------",
], { "-": [rgb(128, 128, 128)], ".": [BLACK], g: [rgb(0, 128, 0), rgb(0, 0, 255), rgb(0, 128, 0)] });
