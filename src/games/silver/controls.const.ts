import { KEY_NAMES as KEYS } from "espruino-arcade/game";
import { withSteering } from "../shared/tetris/play/controls.const";

export const CONTROLS = withSteering(
  [
    [KEYS.down, "One row"],
    [KEYS.ok, "Drop"],
  ],
  [["Flick down", "Drop"]],
);
