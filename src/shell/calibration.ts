// Three taps fix a resistive panel's scale, offset and orientation, however it is mounted. A fourth checks them.
import { controls, setControls } from "../platform/buttons";
import { demand, wholes } from "../platform/checks";
import { after, SHELL_TIMER } from "../platform/clock";
import { HEIGHT, WIDTH } from "../platform/device.const";
import { defer } from "../platform/frame";
import { fill, write } from "../platform/screen";
import { ACCENT, FACE, INK } from "../platform/theme.const";
import { setCalibration, TOUCH_DOWN, TOUCH_UP, type Calibration } from "../platform/touch";
import { forgetTaskBar } from "./desktop";
import { repaintAll } from "./layers";
import { CALIBRATION_SLOT, loadSlot, saveSlot } from "./saves";

const MARGIN = 32;
const ACROSS = WIDTH - 2 * MARGIN;
const DOWNWARD = HEIGHT - 2 * MARGIN;
/** In raw units squared. Three good taps span about 7 million; far less means that one missed. */
const LEAST_AREA = 2000000;
/** The fourth target is the bottom right one. The first three must put the tap on it within this many pixels. */
const CHECK_TARGET = 3;
const LARGEST_ERROR = 16;
const GIVE_UP_MS = 10000;

let loaded: Calibration;

/** Returns whether there is one. */
export function loadCalibration(): boolean {
  loaded = loadSlot(CALIBRATION_SLOT, (saved) => {
    const numbers = wholes(saved, -Infinity, Infinity);
    demand(numbers.length === 6);
    return numbers;
  });
  setCalibration(loaded);
  return !!loaded;
}

/** From the raw x and y of the top left, top right and bottom left targets. */
function solve(raw: number[]): Calibration {
  const acrossX = raw[2] - raw[0];
  const acrossY = raw[3] - raw[1];
  const downX = raw[4] - raw[0];
  const downY = raw[5] - raw[1];
  const area = acrossX * downY - acrossY * downX;
  function axis(byX: number, byY: number): number[] {
    const perX = ((byX * 65536) / area) | 0;
    const perY = ((byY * 65536) / area) | 0;
    return [perX, perY, MARGIN * 65536 + 32768 - perX * raw[0] - perY * raw[1]];
  }
  if (Math.abs(area) < LEAST_AREA) return undefined;
  return axis(ACROSS * downY, -ACROSS * downX).concat(axis(-DOWNWARD * acrossY, DOWNWARD * acrossX));
}

/** The targets' bits say right and bottom. */
function drawCross(target: number, colour: number): void {
  const x = MARGIN + (target & 1) * ACROSS;
  const y = MARGIN + (target >> 1) * DOWNWARD;
  fill(x - 15, y - 1, 31, 3, colour);
  fill(x - 1, y - 15, 3, 31, colour);
}

/** An earlier calibration stays unless a new one passes its check, and waiting goes back to it. */
export function calibrate(done: () => void): void {
  let raw: number[] = [];
  let solved: Calibration;
  let target = 0;
  let hits: boolean;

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
    saveSlot(CALIBRATION_SLOT, (loaded = solved) as number[]);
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

/** From a menu, and back to it. */
export function recalibrate(): void {
  const menuControls = controls;
  calibrate(() => {
    setControls(menuControls);
    repaintAll();
  });
}
