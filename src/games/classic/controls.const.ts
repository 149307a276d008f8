import { KEY_NAMES as KEYS } from "espruino-arcade/game";
import { withSteering } from "../shared/tetris/play/controls.const";

export const CONTROLS = withSteering([[KEYS.down, "Fast fall"]], [["Flick down", "Fall"]]);
