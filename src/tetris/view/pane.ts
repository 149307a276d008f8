import { openPane } from "../../platform/screen";
import { WELL_HEIGHT, WELL_WIDTH, WELL_X, WELL_Y } from "./layout.const";
import { PANE_PALETTE } from "./sprites.const";

/** The well's pixels. Colour 0 is black in it, whether or not it is the screen itself. */
export const pane = openPane(WELL_X, WELL_Y, WELL_WIDTH, WELL_HEIGHT, PANE_PALETTE);

/** Bound, because finding a method costs as much as drawing a cell. */
export const stamp: Graphics["drawImage"] = pane.drawImage.bind(pane);
