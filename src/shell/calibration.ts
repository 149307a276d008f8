// Three taps fix a resistive panel's scale, offset and orientation, however it is mounted.
import { setControls } from "../platform/buttons";
import { HEIGHT, WIDTH } from "../platform/device.const";
import { label, paint } from "../platform/screen";
import { ACCENT, FACE, INK } from "../platform/theme.const";
import { setCalibration, TOUCH_DOWN, TOUCH_UP, type Calibration } from "../platform/touch";
import { CALIBRATION_SLOT, loadSlot, saveSlot } from "./saves";

const MARGIN = 32;
const ACROSS = WIDTH - 2 * MARGIN;
const DOWNWARD = HEIGHT - 2 * MARGIN;
/** In raw units squared. Three good taps span about 7 million; far less means that one missed. */
const LEAST_AREA = 2000000;

let loaded: Calibration;

/** Returns whether there is one. It holds until power-off even if it could not be saved. */
export function loadCalibration(): boolean {
  loaded = loaded || (loadSlot(CALIBRATION_SLOT) as number[] | 0) || undefined;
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

function drawTarget(index: number, prompt: string): void {
  paint(0, 0, WIDTH, HEIGHT, FACE);
  label([0, 92, WIDTH, 24, FACE, INK, 2], prompt);
  label([0, 120, WIDTH, 24, FACE, INK, 2], index + 1 + " of 3");
  paint(
    MARGIN - 15 + (index === 1 ? ACROSS : 0),
    MARGIN - 15 + (index === 2 ? DOWNWARD : 0),
    31,
    31,
    FACE,
    (pen, left, top) => {
      pen
        .setColor(ACCENT)
        .fillRect(left, top + 14, left + 30, top + 16)
        .fillRect(left + 14, top, left + 16, top + 30);
    },
  );
}

export function calibrate(done: () => void): void {
  let raw: number[] = [];
  setCalibration(undefined);
  drawTarget(0, "Tap the cross");
  setControls({
    press: () => 0,
    touch(phase, x, y) {
      if (phase === TOUCH_DOWN) raw.push(x, y);
      if (phase !== TOUCH_UP) return;
      if (raw.length < 6) return drawTarget(raw.length / 2, "Tap the cross");
      const solved = solve(raw);
      raw = [];
      if (!solved) return drawTarget(0, "Missed. Once more");
      setCalibration((loaded = solved));
      saveSlot(CALIBRATION_SLOT, solved);
      done();
    },
  });
}
