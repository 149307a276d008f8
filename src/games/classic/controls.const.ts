import { KEY_NAMES } from "espruino-arcade/game";
import { withSteering } from "../shared/tetris/play/controls.const";

export const CONTROLS = withSteering([[KEY_NAMES.down, "Fast fall"]], [["Flick down", "Fall"]]);
