// Keeps track of what is on the screen: a backdrop, which is a game or the desktop, and at most one menu over
// it. Each is drawn by a deferred task, so that the code that chose it has given back its RAM and stack by
// then.
import { CALIBRATES, LARGE } from "../platform/device.const";
import { defer } from "../platform/frame";
import { BOX_HEIGHT, BOX_WIDTH, BOX_X, setExposed, type Area } from "../platform/screen";
import { forgetTaskBar } from "./desktop";

/** When all of it is to be painted, it is told of any window that will cover a part. */
export let backdrop: ((hole?: Area) => void) | undefined;
let drawMenu: (() => void) | undefined;

// The area that the menu covers. Only the large screen has windows; on the others a menu covers everything.
let covered: Area | undefined;
let backdropIsStale: boolean;
/** The part of the backdrop that must be repainted, or undefined if all of it must. */
let staleArea: Area | undefined;

function paintBackdrop(): void {
  if (!backdropIsStale || !backdrop) return;
  backdropIsStale = false;
  setExposed(staleArea);
  backdrop(!staleArea && covered && covered[BOX_X] > 0 ? covered : undefined);
  setExposed(undefined);
}

function expose(area: Area | undefined): void {
  staleArea = backdropIsStale ? undefined : area;
  backdropIsStale = true;
}

/**
 * Takes the menu away, and shows a backdrop. `isThere` says that the backdrop is still on the screen around
 * the menu, so that the large screen need only repaint the area that the menu covered.
 */
export function showBackdrop(draw: (() => void) | undefined, isThere?: boolean): void {
  if (LARGE) expose(isThere ? covered : undefined);
  if (LARGE) covered = undefined;
  if (CALIBRATES) drawMenu = undefined;
  if ((backdrop = draw)) defer(LARGE ? paintBackdrop : backdrop);
}

/**
 * Whether a new window hides the last one completely. All windows have the same centre, so a larger one does.
 * The exception is anything that starts at the screen's left edge, whose x of 0 makes the product 0.
 */
function hides(area: Area, last: Area): boolean {
  return (
    area[BOX_X] * last[BOX_X] > 0 &&
    area[BOX_WIDTH] >= last[BOX_WIDTH] &&
    area[BOX_HEIGHT] >= last[BOX_HEIGHT]
  );
}

/**
 * Puts a menu or a banner over the backdrop, in place of any other. `area` is what it covers on the large
 * screen.
 */
export function cover(draw: () => void, area?: Area): void {
  if (LARGE) {
    if (covered && !hides(area as Area, covered)) expose(covered);
    covered = area;
    if (backdropIsStale) defer(paintBackdrop);
  }
  if (CALIBRATES) drawMenu = draw;
  defer(draw);
}

/** Lets go of what draws the menu, when another is about to take its place. */
export function forgetCover(): void {
  if (CALIBRATES) drawMenu = undefined;
}

/** Repaints both layers of the large screen, after the calibration has been drawn over them. */
export function repaintAll(): void {
  forgetTaskBar();
  expose(undefined);
  defer(paintBackdrop);
  if (drawMenu) defer(drawMenu);
}
