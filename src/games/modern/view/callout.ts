// A feat is named beside the well for a moment, and lights up its walls. Neither touches the cells, so play goes on.
import { after, quickFill, GAME_TIMER_D, LARGE, MONO, NARROW, playTune, WHITE } from "espruino-arcade/game";
import { clearedRows, lines, pileTop, showValue } from "../../shared/tetris";
import { FLOOR_ROW } from "../../shared/tetris/rules/well.const";
import { lastSpin } from "../rules/modern";
import { hardStreak, level, startLevel, streak } from "../rules/modern-score";
import { LEVEL_TUNE, SPIN_TUNE } from "../tunes.const";
import { CLEAR_GLOW, LEVEL_GLOW, RAIL_COLOUR, SPIN_GLOW } from "./colours.const";
import { BONUS_VALUE, CALLOUT_VALUE } from "./layout.const";
import { showFigures } from "./status";
import { RAIL, WELL_HEIGHT, WELL_WIDTH, WELL_X, WELL_Y } from "./well.const";

const CALLOUT_TIMER = GAME_TIMER_D;
const CALLOUT_MS = 1500;

/** Whether one is on the screen. Only a large screen needs to know, because there a pause leaves the game in view. */
export let hasCallout: boolean;

/** With no arguments, it takes the last one away. */
export function showCallout(feat?: string, bonus?: string, glow?: number): void {
  if (LARGE) hasCallout = !!glow;
  showValue(CALLOUT_VALUE, feat || (NARROW && bonus) || "");
  showValue(BONUS_VALUE, bonus || "");
  quickFill(WELL_X - RAIL, WELL_Y, RAIL, WELL_HEIGHT, (glow ||= RAIL_COLOUR));
  quickFill(WELL_X + WELL_WIDTH, WELL_Y, RAIL, WELL_HEIGHT, glow);
}

/** Follows a lock that cleared rows or was a spin. */
export function announceLock(): void {
  const rows = clearedRows.length;
  const isNewLevel = lines % 10 < rows && level() > startLevel;
  const feat =
    pileTop === FLOOR_ROW ? "All clear" : ["", "Mini spin", "T-spin"][lastSpin] || (rows > 3 ? "Tetris" : "");
  const bonus = isNewLevel
    ? "Level " + level()
    : rows && hardStreak > 1
      ? "B2B x1.5"
      : streak > 1
        ? "Combo " + (streak - 1)
        : "";
  showFigures();
  if (!feat && !bonus) return;
  showCallout(feat, bonus, MONO ? WHITE : isNewLevel ? LEVEL_GLOW : lastSpin ? SPIN_GLOW : CLEAR_GLOW);
  after(CALLOUT_TIMER, CALLOUT_MS, showCallout);
  if (isNewLevel || lastSpin) playTune(isNewLevel ? LEVEL_TUNE : SPIN_TUNE);
}
