// What `--hardware-check` boots into. It needs no working button.
import { setControls } from "../platform/buttons";
import { BLACK, CALIBRATES, HEIGHT, TOUCH, WHITE, WIDTH } from "../platform/device.const";
import { fill, label } from "../platform/screen";
import { CLICK_TUNE, playTune } from "../platform/sound";
import { calibrate } from "./calibration";
import { LAMPS, PATTERN } from "./hardware-check.const";

function drawLamp(button: number, lit: boolean): void {
  label(LAMPS[button][lit ? 1 : 0], LAMPS[button][2]);
}

/** A panel that needs calibrating is calibrated afresh at the first touch. Then touches leave a trail. */
export function showHardwareCheck(calibrated: boolean): void {
  fill(0, 0, WIDTH, HEIGHT, WHITE);
  fill(1, 1, WIDTH - 2, HEIGHT - 2, BLACK);
  PATTERN.forEach((part) => label(part[0], part[1]));
  LAMPS.forEach((_, button) => drawLamp(button, false));
  setControls({
    press(button) {
      drawLamp(button, true);
      playTune(CLICK_TUNE);
      return 0;
    },
    release: (button) => drawLamp(button, false),
    touch(_, x, y) {
      if (CALIBRATES && !calibrated) calibrate(() => showHardwareCheck(true));
      else if (TOUCH) fill(Math.min(x, WIDTH - 2), Math.min(y, HEIGHT - 2), 2, 2, WHITE);
    },
  });
}
