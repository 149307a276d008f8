// Keys that are drawn on the screen, and chosen by a tap or by buttons.
import { BOX_HEIGHT, BOX_WIDTH, BOX_X, BOX_Y, label, type Area } from "../../platform/screen";
import { ACCENT, ACCENT_INK, INK } from "../../platform/theme.const";
import { KEY_FACE, KEY_GAP } from "./layout.const";

export function drawKey([x, y, width, height]: Area, text: string, scale: number, isChosen: boolean): void {
  label(
    [
      x + KEY_GAP,
      y + KEY_GAP,
      width - 2 * KEY_GAP,
      height - 2 * KEY_GAP,
      isChosen ? ACCENT : KEY_FACE,
      isChosen ? ACCENT_INK : INK,
      scale,
    ],
    text,
  );
}

export function isInside(area: Area, x: number, y: number): boolean {
  return (
    x >= area[BOX_X] &&
    x < area[BOX_X] + area[BOX_WIDTH] &&
    y >= area[BOX_Y] &&
    y < area[BOX_Y] + area[BOX_HEIGHT]
  );
}
