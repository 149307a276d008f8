import { BLACK, rgb, textWidth, type Box } from "espruino-arcade/game";
import { FULL_WIDTH, WELL_HEIGHT, WELL_WIDTH, WELL_X, WELL_Y } from "./places.const";
import { onePreview } from "./sides.const";
import { classicWindow, silverWindow } from "./windows.const";

export const [CLASSIC_LAYOUT, CLASSIC_NEXT_X, CLASSIC_NEXT_Y] = FULL_WIDTH
  ? classicWindow()
  : onePreview(["Score", "Lines"], 4);
export const [SILVER_LAYOUT, SILVER_NEXT_X, SILVER_NEXT_Y] = FULL_WIDTH
  ? silverWindow()
  : onePreview(["Rows"], 2);

export const GAME_OVER_TEXT = "Game Over!";
/** As in the original, it lies a little to the left of the well's middle, and above it. */
export const GAME_OVER_BOX: Box = [
  WELL_X + WELL_WIDTH / 2 - 29,
  WELL_Y + WELL_HEIGHT / 2 - 10,
  textWidth(GAME_OVER_TEXT),
  8,
  BLACK,
  rgb(255, 0, 0),
  1,
];
