// What presses and touches do in a menu.
import {
  DOWN,
  forgetControls,
  LAST_SIDEWAYS,
  LEFT,
  NO_REPEAT,
  OK,
  REPEAT_DELAY,
  RIGHT,
  setControls,
  UP,
  type Controls,
} from "../../platform/buttons";
import { after, cancel, SHELL_TIMER } from "../../platform/clock";
import { CALIBRATES, FOUR_BUTTONS, LARGE, TOUCH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import { TOUCH_DOWN, TOUCH_UP } from "../../platform/touch";
import { recalibrate } from "../rare/calibration";
import { isOnStartButton } from "../desktop";
import { START_MENU_WIDTH } from "../desktop.const";
import { forgetCover } from "../layers";
import { PAGE_HINT, ROW_HEIGHT } from "../layout.const";
import {
  CHOOSE,
  firstVisible,
  forgetMenu,
  menu,
  openMenu,
  rowsY,
  scrollTo,
  select,
  selected,
  VALUE,
  visibleRows,
  type Menu,
  type Row,
} from "./view";

const MENU_REPEAT_MS = 130;
/**
 * A finger that rests on a menu for this long starts a new calibration. That works wherever the finger seems
 * to be, so it rescues a calibration that is too wrong to hit any row.
 */
const RECALIBRATE_MS = 8000;

// Places in a line of a page.
const LEFT_COLUMN = 0;
const RIGHT_COLUMN = 1;

function choose(step: number): void {
  const action = menu.rows[selected][CHOOSE];
  if (action) defer(action.bind(0, step));
}

/**
 * A tap chooses the row that it lands on, and a drag scrolls. A tap on the Start button quits a game.
 */
function touchRows(): Controls["touch"] {
  let landedY: number;
  let landedFirst: number;
  let tapped: boolean;
  let quit: Menu["quit"];
  return (phase, x, y) => {
    const count = menu.rows.length;
    if (phase === TOUCH_DOWN) {
      quit = LARGE && isOnStartButton(x, y) ? menu.quit : undefined;
      const line = Math.floor((y - rowsY) / ROW_HEIGHT);
      landedY = y;
      landedFirst = firstVisible;
      tapped =
        line >= 0 && line < Math.min(count, visibleRows) && !(LARGE && menu.isStart && x > START_MENU_WIDTH);
      if (tapped) select(firstVisible + line);
      if (CALIBRATES) after(SHELL_TIMER, RECALIBRATE_MS, recalibrate);
    }
    const dragged = ((landedY - y) / ROW_HEIGHT) | 0;
    const top = Math.max(0, Math.min(count - visibleRows, landedFirst + dragged));
    if (dragged) tapped = false;
    if (!tapped && top !== firstVisible)
      scrollTo(top, Math.max(top, Math.min(top + visibleRows - 1, selected)));
    if (CALIBRATES && phase === TOUCH_UP) cancel(SHELL_TIMER);
    if (phase === TOUCH_UP && tapped) choose(1);
    else if (phase === TOUCH_UP && quit && !dragged) defer(quit);
  };
}

/** @hot */
function pressInMenu(button: number): number {
  const { rows } = menu;
  if (button === UP || button === DOWN)
    select((selected + rows.length + (button === UP ? -1 : 1)) % rows.length);
  else if (button <= LAST_SIDEWAYS && rows[selected][VALUE]) {
    choose(button === LEFT ? -1 : 1);
    // The Start menu's only setting is Sound, which is saved at each change. It does not repeat, so that a
    // held button cannot wear the flash.
    if (menu.isStart) return NO_REPEAT;
  } else {
    if (button === OK || (FOUR_BUTTONS && button === RIGHT)) choose(1);
    return NO_REPEAT;
  }
  return REPEAT_DELAY * 2;
}

/** Shows a menu with its row `first` selected. The Menu button calls `back`. */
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

/** Frees the RAM of the last menu, page or keypad, before the rows of the next menu are made. */
export function dropScreen(): void {
  forgetMenu();
  forgetCover();
  forgetControls();
}

/** Makes controls that call back on any press or tap. A tap counts as OK. */
export function onAnyInput(callback: (button: number) => void): Controls {
  const controls: Controls = {
    press(button) {
      defer(() => callback(button));
      return NO_REPEAT;
    },
  };
  if (TOUCH) controls.touch = (phase) => phase === TOUCH_UP && controls.press(OK);
  return controls;
}

/** Shows lines of text until any input closes them. A tab in a line starts a right-hand column. */
export function showPage(title: string, text: string, close: () => void, note?: string): void {
  const rows = text.split("\n").map((line): Row => {
    const columns = line.split("\t");
    return [columns[LEFT_COLUMN], close, columns[RIGHT_COLUMN]];
  });
  setControls(onAnyInput(close));
  openMenu({ title, note: note || PAGE_HINT, rows, isPage: true }, 0);
}
