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
import { forgetCover } from "../layers";
import { BAR_HEIGHT, CLOSE_WIDTH, PAGE_HINT, ROW_HEIGHT, SCROLL_BAR_WIDTH } from "../layout.const";
import { endsTap, isDrag, landedX, landedY } from "../taps";
import { openMenu, windowWidth, windowX, windowY } from "./frame";
import {
  CHOOSE,
  firstVisible,
  forgetMenu,
  menu,
  placeAt,
  rowsRight,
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

/** Scrolls, and keeps the pointer in view. */
function scrollFrom(first: number, rows: number): void {
  const top = Math.max(0, Math.min(menu.rows.length - visibleRows, first + rows));
  if (top !== firstVisible) scrollTo(Math.max(top, Math.min(top + visibleRows - 1, selected)), top);
}

/** A tap chooses the row that it lands on, and a drag scrolls. So does a tap on either half of the scroll bar. */
function touchRows(back: () => void): Controls["touch"] {
  let landedFirst: number;
  return (phase, x, y) => {
    const isTap = endsTap(phase, x, y);
    const line = (landedY - rowsY) / ROW_HEIGHT;
    const isLevel = line >= 0 && line < visibleRows && landedX >= windowX;
    const isOnRow = isLevel && landedX < rowsRight;
    if (phase === TOUCH_DOWN) {
      landedFirst = firstVisible;
      if (isOnRow) select(firstVisible + (line | 0));
      if (CALIBRATES) after(SHELL_TIMER, RECALIBRATE_MS, recalibrate);
    }
    if (CALIBRATES && phase === TOUCH_UP) cancel(SHELL_TIMER);
    if (isDrag) scrollFrom(landedFirst, ((landedY - y) / ROW_HEIGHT) | 0);
    if (!isTap) return;
    if (isOnRow) choose(1);
    else if (isLevel && landedX < rowsRight + SCROLL_BAR_WIDTH)
      scrollFrom(firstVisible, line < visibleRows / 2 ? -visibleRows : visibleRows);
    else if (LARGE && menu.quit && isOnStartButton(landedX, landedY)) defer(menu.quit);
    else if (LARGE && isOnCloseButton()) defer(back);
  };
}

function isOnCloseButton(): boolean {
  const [left, down] = [windowX + windowWidth - landedX, landedY - windowY];
  return (
    !menu.decorate && !menu.figures && left > 0 && left <= CLOSE_WIDTH && down >= 0 && down < 2 * BAR_HEIGHT
  );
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
    if (menu.decorate) return NO_REPEAT;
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
  if (TOUCH) controls.touch = touchRows(back);
  setControls(controls);
  openMenu(next, first || 0);
}

/** Gives a way to come back to this place in the menu, which `show` opens. */
export function wayBack(show: () => void): () => void {
  const row = selected;
  const top = firstVisible;
  return () => {
    show();
    placeAt(row, top);
  };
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
  if (TOUCH) controls.touch = (phase, x, y) => endsTap(phase, x, y) && controls.press(OK);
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
