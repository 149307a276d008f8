// Calibrates a resistive touch panel. Three taps fix its scale, offset and orientation, however it is
// mounted, and a fourth tap checks the result.
import { controls, setControls } from "../../platform/buttons";
import { demand, wholes } from "../../platform/checks";
import { after, SHELL_TIMER } from "../../platform/clock";
import { HEIGHT, WIDTH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import { fill, write } from "../../platform/screen";
import { ACCENT, FACE, INK } from "../../platform/theme.const";
import {
  CALIBRATION_LENGTH,
  setCalibration,
  TOUCH_DOWN,
  TOUCH_UP,
  type Calibration,
} from "../../platform/touch";
import { forgetTaskBar } from "../desktop";
import { repaintAll } from "../layers";
import { CALIBRATION } from "../saves/format/parts.const";
import { loadValue, saveValue } from "../saves/values";

const MARGIN = 32;
const ACROSS = WIDTH - 2 * MARGIN;
const DOWNWARD = HEIGHT - 2 * MARGIN;
/**
 * The least area that the first three taps must span, in raw units squared. Three good taps span about 7
 * million, and far less means that one of them missed.
 */
const LEAST_AREA = 2000000;
/**
 * The targets are numbered from 0: top left, top right, bottom left, and bottom right, which is the check.
 */
const CHECK_TARGET = 3;
/** The new calibration must put the fourth tap within this many pixels of its target. */
const LARGEST_ERROR = 16;
const GIVE_UP_MS = 10000;

// Places in the list of raw readings.
const TOP_LEFT_X = 0;
const TOP_LEFT_Y = 1;
const TOP_RIGHT_X = 2;
const TOP_RIGHT_Y = 3;
const BOTTOM_LEFT_X = 4;
const BOTTOM_LEFT_Y = 5;

let loaded: Calibration;

/** Puts the saved calibration to use, and returns whether there was one. */
export function loadCalibration(): boolean {
  loaded = loadValue(CALIBRATION, (saved) => {
    const numbers = wholes(saved, -Infinity, Infinity);
    demand(numbers.length === CALIBRATION_LENGTH);
    return numbers;
  });
  setCalibration(loaded);
  return !!loaded;
}

/**
 * Asks for the four taps. An earlier calibration stays in force unless the new one passes its check, and a
 * player who stops tapping gets the earlier one back.
 */
export function calibrate(done: () => void): void {
  let raw: number[] = [];
  let solved: Calibration;
  let target = 0;
  let hits: boolean;

  /**
   * Works out a calibration from the raw readings of the first three taps. Returns undefined if one of them
   * missed.
   */
  function solve(raw: number[]): Calibration {
    const acrossX = raw[TOP_RIGHT_X] - raw[TOP_LEFT_X];
    const acrossY = raw[TOP_RIGHT_Y] - raw[TOP_LEFT_Y];
    const downX = raw[BOTTOM_LEFT_X] - raw[TOP_LEFT_X];
    const downY = raw[BOTTOM_LEFT_Y] - raw[TOP_LEFT_Y];
    const area = acrossX * downY - acrossY * downX;
    function axis(byX: number, byY: number): number[] {
      const perX = ((byX * 65536) / area) | 0;
      const perY = ((byY * 65536) / area) | 0;
      return [perX, perY, MARGIN * 65536 + 32768 - perX * raw[TOP_LEFT_X] - perY * raw[TOP_LEFT_Y]];
    }
    if (Math.abs(area) < LEAST_AREA) return undefined;
    return axis(ACROSS * downY, -ACROSS * downX).concat(axis(-DOWNWARD * acrossY, DOWNWARD * acrossX));
  }

  /** In a target's number, the low bit means right and the high bit means bottom. */
  function drawCross(target: number, colour: number): void {
    const x = MARGIN + (target & 1) * ACROSS;
    const y = MARGIN + (target >> 1) * DOWNWARD;
    fill(x - 15, y - 1, 31, 3, colour);
    fill(x - 1, y - 15, 3, 31, colour);
  }

  function leave(): void {
    setCalibration(loaded);
    done();
  }

  function ask(next: number, prompt: string): void {
    drawCross(target, FACE);
    drawCross((target = next), ACCENT);
    write(0, 84, WIDTH, 16, FACE, INK, 2, prompt);
    write(0, 112, WIDTH, 16, FACE, INK, 2, target + 1 + " of 4");
    setCalibration(target === CHECK_TARGET ? solved : undefined);
    if (loaded) after(SHELL_TIMER, GIVE_UP_MS, leave);
  }

  function takeTap(): void {
    if (target === CHECK_TARGET - 1) solved = solve(raw);
    if (target < CHECK_TARGET - 1 || (target < CHECK_TARGET && solved))
      return ask(target + 1, "Tap the cross");
    raw = [];
    if (target < CHECK_TARGET || !hits) return ask(0, "Missed. Once more");
    saveValue(CALIBRATION, (loaded = solved) as number[]);
    leave();
  }

  setControls({
    press: () => 0,
    touch(phase, x, y) {
      if (phase === TOUCH_DOWN) {
        raw.push(x, y);
        hits = Math.max(Math.abs(x - MARGIN - ACROSS), Math.abs(y - MARGIN - DOWNWARD)) <= LARGEST_ERROR;
      } else if (phase === TOUCH_UP) defer(takeTap);
    },
  });
  forgetTaskBar();
  fill(0, 0, WIDTH, HEIGHT, FACE);
  if (loaded) write(0, 148, WIDTH, 8, FACE, INK, 1, "To go back unchanged, wait 10 seconds");
  ask(0, "Tap the cross");
}

/** Calibrates from a menu, and then returns to that menu. */
export function recalibrate(): void {
  const menuControls = controls;
  calibrate(() => {
    setControls(menuControls);
    repaintAll();
  });
}
