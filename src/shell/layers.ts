// What is on the screen: a backdrop, which is a game or the desktop, and at most one menu over it.
import { LARGE } from "../platform/device.const";
import { defer } from "../platform/frame";
import { BOX_WIDTH, BOX_X, BOX_Y, setExposed, type Area } from "../platform/screen";
import { forgetTaskBar } from "./desktop";

type Draw = (isCovered?: boolean) => void;

export let backdrop: Draw | undefined;
let drawMenu: (() => void) | undefined;
/** On the large screen, the menu's window. Elsewhere a menu covers everything. */
let covered: Area | undefined;

/** Paints a new backdrop whole, with no menu over it. */
export function showBackdrop(draw: Draw | undefined, isCovered: boolean): void {
  covered = drawMenu = undefined;
  backdrop = draw;
  if (draw && LARGE) draw(isCovered);
  else if (draw) defer(draw);
}

/** Takes the menu away, and repaints only what it covered. `isCovered` says that another is about to follow. */
export function uncover(isCovered: boolean): void {
  if (LARGE) setExposed(covered);
  showBackdrop(backdrop, isCovered);
  if (LARGE) setExposed(undefined);
}

function hides(area: Area, other: Area): boolean {
  return [BOX_X, BOX_Y].every((start) => {
    const length = start + BOX_WIDTH;
    return area[start] <= other[start] && area[start] + area[length] >= other[start] + other[length];
  });
}

export function cover(draw: () => void, area?: Area): void {
  if (LARGE && covered && area && !hides(area, covered)) uncover(true);
  covered = area;
  defer((drawMenu = draw));
}

/** After something that is no layer, such as a banner, has been on the screen. */
export function repaintAll(): void {
  if (LARGE) forgetTaskBar();
  if (backdrop && (LARGE || !drawMenu)) backdrop(!!drawMenu);
  if (drawMenu) drawMenu();
}
