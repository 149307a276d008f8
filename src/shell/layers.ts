// What is on the screen: a backdrop, which is a game or the desktop, and at most one menu over it.
// Each is drawn by a deferred task, when whatever chose it has given back its RAM and stack.
import { LARGE } from "../platform/device.const";
import { defer } from "../platform/frame";
import { BOX_HEIGHT, BOX_WIDTH, BOX_X, setExposed, type Area } from "../platform/screen";
import { forgetTaskBar } from "./desktop";

export let backdrop: (() => void) | undefined;
let drawMenu: (() => void) | undefined;

// Only the large screen has windows. Elsewhere a menu covers everything.
let covered: Area | undefined;
let backdropIsStale: boolean;
/** The part of the backdrop that is stale, unless all of it is. */
let staleArea: Area | undefined;

function paintBackdrop(): void {
  if (!backdropIsStale || !backdrop) return;
  backdropIsStale = false;
  setExposed(staleArea);
  backdrop();
  setExposed(undefined);
}

function expose(area: Area | undefined): void {
  staleArea = backdropIsStale ? undefined : area;
  backdropIsStale = true;
}

/** Takes the menu away. On the large screen, a backdrop that `isThere` is repainted only where the menu was. */
export function showBackdrop(draw: (() => void) | undefined, isThere?: boolean): void {
  if (LARGE) expose(isThere ? covered : undefined);
  if (LARGE) covered = undefined;
  drawMenu = undefined;
  if ((backdrop = draw)) defer(LARGE ? paintBackdrop : backdrop);
}

/** Windows share their centre, but for those at the left edge, so a larger one hides the last. */
const hides = (area: Area, last: Area): boolean =>
  area[BOX_X] * last[BOX_X] > 0 && area[BOX_WIDTH] >= last[BOX_WIDTH] && area[BOX_HEIGHT] >= last[BOX_HEIGHT];

export function cover(draw: () => void, area?: Area): void {
  defer((drawMenu = draw));
  if (!LARGE) return;
  if (covered && !hides(area as Area, covered)) expose(covered);
  covered = area;
  if (backdropIsStale) defer(paintBackdrop);
}

/** After something that is no layer, such as the notice of a roll-over, has been on the screen. */
export function repaintAll(): void {
  if (drawMenu) defer(drawMenu);
  if (LARGE) forgetTaskBar();
  if (LARGE) expose(undefined);
  if (backdrop) defer(LARGE ? paintBackdrop : backdrop);
}
