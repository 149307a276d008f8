// The test screen that `--hardware-check` boots into. It can be read even if no button works.
import { setControls } from "../../platform/buttons";
import { BLACK, CALIBRATES, HEIGHT, TOUCH, WHITE, WIDTH } from "../../platform/device.const";
import { fill, label } from "../../platform/screen";
import { CLICK_TUNE, playTune } from "../../platform/sound";
import { calibrate } from "./calibration";
import { LAMPS, PATTERN } from "./hardware-check.const";

// Places in a lamp.
const UNLIT_BOX = 0;
const LIT_BOX = 1;
const LAMP_NAME = 2;

function drawLamp(button: number, lit: boolean): void {
  label(LAMPS[button][lit ? LIT_BOX : UNLIT_BOX], LAMPS[button][LAMP_NAME]);
}

/**
 * If the panel needs calibrating, the first touch starts a fresh calibration. After that, touches leave a
 * trail.
 */
export function showHardwareCheck(calibrated: boolean): void {
  fill(0, 0, WIDTH, HEIGHT, WHITE);
  fill(1, 1, WIDTH - 2, HEIGHT - 2, BLACK);
  PATTERN.forEach(([box, text]) => label(box, text));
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
