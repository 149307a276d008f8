// What presses and touches do in a menu.
import { DOWN, LEFT, OK, REPEAT_DELAY, RIGHT, setControls, UP, type Controls } from "../platform/buttons";
import { after, cancel, SHELL_TIMER } from "../platform/clock";
import { CALIBRATES, FOUR_BUTTONS, LARGE, TOUCH } from "../platform/device.const";
import { defer } from "../platform/frame";
import { TOUCH_DOWN, TOUCH_UP } from "../platform/touch";
import { recalibrate } from "./calibration";
import { isOnStartButton } from "./desktop";
import { START_MENU_WIDTH } from "./desktop.const";
import { ROW_HEIGHT, VISIBLE_ROWS } from "./layout.const";
import {
  CHOOSE,
  firstVisible,
  menu,
  openMenu,
  rowsY,
  scrollTo,
  select,
  selected,
  VALUE,
  type Menu,
  type Row,
} from "./menu-view";

const MENU_REPEAT_MS = 130;
/** A finger that rests this long calibrates afresh. It works wherever a wrong calibration believes the finger to be. */
const RECALIBRATE_MS = 8000;

function choose(step: number): void {
  const action = menu.rows[selected][CHOOSE];
  if (action) defer(() => action(selected, step));
}

/** A tap chooses the row that it lands on, and a drag scrolls. The Start button is the last row, which quits. */
function touchRows(): Controls["touch"] {
  let landedY: number;
  let landedFirst: number;
  let tapped: boolean;
  return (phase, x, y) => {
    const count = menu.rows.length;
    if (phase === TOUCH_DOWN) {
      const quits = LARGE && !menu.isStart && isOnStartButton(x, y);
      const line = quits ? count - 1 : Math.floor((y - rowsY) / ROW_HEIGHT);
      landedY = y;
      landedFirst = firstVisible;
      tapped =
        line >= 0 && line < Math.min(count, VISIBLE_ROWS) && !(LARGE && menu.isStart && x > START_MENU_WIDTH);
      if (tapped) select(firstVisible + line);
      if (CALIBRATES) after(SHELL_TIMER, RECALIBRATE_MS, recalibrate);
    }
    const dragged = ((landedY - y) / ROW_HEIGHT) | 0;
    const top = Math.max(0, Math.min(count - VISIBLE_ROWS, landedFirst + dragged));
    if (dragged) tapped = false;
    if (!LARGE && top !== firstVisible)
      scrollTo(top, Math.max(top, Math.min(top + VISIBLE_ROWS - 1, selected)));
    if (CALIBRATES && phase === TOUCH_UP) cancel(SHELL_TIMER);
    if (phase === TOUCH_UP && tapped) choose(1);
  };
}

/** @hot */
function pressInMenu(button: number): number {
  const { rows } = menu;
  if (button === UP || button === DOWN)
    select((selected + rows.length + (button === UP ? -1 : 1)) % rows.length);
  else if (button <= RIGHT && rows[selected][VALUE]) {
    choose(button === LEFT ? -1 : 1);
    // Sound is saved at each change, and must not wear the flash while a button is held.
    if (menu.isStart) return 0;
  } else {
    if (button === OK || (FOUR_BUTTONS && button === RIGHT)) choose(1);
    return 0;
  }
  return REPEAT_DELAY * 2;
}

/** `back` is what the Menu button does. */
export function showMenu(next: Menu, back: () => void, first?: number): void {
  const controls: Controls = {
    repeatMs: [MENU_REPEAT_MS, MENU_REPEAT_MS],
    press: pressInMenu,
    pressMenu: () => defer(back),
  };
  if (TOUCH) controls.touch = touchRows();
  setControls(controls);
  openMenu(next, first || 0);
}

/** Controls under which any press or tap calls back. */
export function onAnyInput(callback: (button: number) => void): Controls {
  const controls: Controls = {
    press(button) {
      defer(() => callback(button));
      return 0;
    },
  };
  if (TOUCH) controls.touch = (phase) => phase === TOUCH_UP && controls.press(OK);
  return controls;
}

/** Lines to read. A tab starts a right-hand column. */
export function showPage(title: string, text: string, close: () => void): void {
  const rows = text.split("\n").map((line): Row => [line.split("\t")[0], close, line.split("\t")[1]]);
  setControls(onAnyInput(close));
  openMenu({ title, note: TOUCH ? "Tap to go on" : "Press any button", rows, isPage: true }, 0);
}
