// What follows the end of a round: a last look, and then a menu with its result.
import { controls, noteActivity, NO_REPEAT, OK, releaseAll, setControls, X } from "../../platform/buttons";
import { after, SHELL_TIMER } from "../../platform/clock";
import { LARGE, NARROW, TOUCH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import type { Result } from "../../platform/game";
import { dealNumber } from "../../platform/random";
import { LOSS_TUNE, playTune, RECORD_TUNE, WIN_TUNE } from "../../platform/sound";
import { TOUCH_DOWN } from "../../platform/touch";
import { game, readOptions } from "../cartridges";
import { drawTaskBar, drawTitleBar, isOnStartButton } from "../desktop";
import { TITLE_BAR } from "../desktop.const";
import { cover } from "../layers";
import { AGAIN_HINT, LOSS_TONE, PAGE_HINT, RECORD_TONE, WIN_TONE } from "../layout.const";
import { inkOn } from "../menu/frame";
import { dropScreen, onAnyInput } from "../menu/input";
import { placeAt, type Row } from "../menu/view";
import { askForInitials } from "../rare/keypad";
import { saveProblem } from "../saves/log";
import { closeRound, roundSettings, settings } from "../saves/progress";
import { lastInitials, lastPlace } from "../saves/tables";
import { landedX, landedY } from "../taps";
import { showOptionsMenu } from "./options-menu";
import { ENDED, PLAYING, setState, startRound, state } from "./play";
import { describeBest, describeResult } from "./results";
import { playSameDeal, sameDealRow, showGameMenu } from "./rows";
import { leaveGame } from "./visit";

/** A game's last screen stays as it is for this long, and no press counts. */
const LAST_LOOK_MS = 1400;
/** A large screen then shows the result in the game's bars, for this long. */
const BANNER_MS = 1600;
/**
 * A player who is still pressing buttons as the round ends must not start the next one by accident. So presses are
 * ignored until they have stopped for a second, but never for longer than the longest wait.
 */
const QUIET_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 4;

function showEnding(headline: string, won: boolean, result: Result): void {
  // The handheld must not go to sleep before the result has been seen.
  const endedAt = noteActivity();
  let deafUntil = endedAt + LAST_LOOK_MS / 1000;
  let isSigned: boolean;
  const title = headline + describeResult(result);
  const tone = lastPlace === 1 ? RECORD_TONE : won ? WIN_TONE : LOSS_TONE;
  const rank = lastPlace > 1 ? "Number " + lastPlace : "New best!";
  const again: () => void = startRound.bind(0, result.next ? settings : roundSettings);

  /** Whether a press comes too soon to count. Such a press also makes the next one wait. */
  const isDeaf = (): unknown =>
    getTime() < deafUntil &&
    (deafUntil = Math.min(Math.max(deafUntil, getTime() + QUIET_SECONDS), endedAt + LONGEST_WAIT_SECONDS));

  function showSigned(): void {
    isSigned = true;
    showResult();
    placeAt(1, 0);
  }

  /** A result that has made the table opens on Sign, so that no press files it under another's initials. */
  function showResult(): void {
    dropScreen();
    const about = [game.standing().mode, dealNumber && "Deal " + dealNumber].filter(Boolean).join("   ");
    const rows: Row[] = [[result.next ? "Next level" : "Again", again]];
    if (lastPlace)
      rows.unshift([
        "Sign",
        askForInitials.bind(0, showSigned),
        NARROW ? "" : isSigned ? lastInitials() : rank,
      ]);
    showGameMenu(
      {
        title,
        tone,
        note: (NARROW && lastPlace ? rank + "  " : "") + (about || describeBest(roundSettings)),
        figures: result.figures || [],
        rows: rows.concat(sameDealRow(), readOptions() ? [["New game", showOptionsMenu]] : []),
      },
      leaveGame,
      showResult,
    );
    const { press, pressMenu, touch } = controls as Required<typeof controls>;
    let isIgnored: unknown;
    controls.press = (button) => {
      if (isDeaf()) return NO_REPEAT;
      if (button === X && dealNumber) defer(playSameDeal);
      return press(button);
    };
    controls.pressMenu = () => isDeaf() || pressMenu();
    if (TOUCH)
      controls.touch = (phase, x, y) =>
        (phase === TOUCH_DOWN ? (isIgnored = isDeaf()) : isIgnored) || touch(phase, x, y);
  }

  /** With nothing more to tell, a game's window stays as it ended, and OK plays again. */
  const isAllTold =
    LARGE && !!game.title && !(lastPlace || dealNumber || result.figures || result.next || saveProblem);

  function showBanner(): void {
    cover(() => {
      drawTitleBar(title, tone, inkOn(tone));
      drawTaskBar(
        (lastPlace ? rank : describeBest(roundSettings)) + "    " + (isAllTold ? AGAIN_HINT : PAGE_HINT),
      );
    }, TITLE_BAR);
    if (!isAllTold && !result.lingers) after(SHELL_TIMER, BANNER_MS, showResult);
  }

  setControls(
    onAnyInput((button) => {
      const isAgain = isAllTold && button === OK && !(TOUCH && isOnStartButton(landedX, landedY));
      if (!isDeaf()) (isAgain ? again : showResult)();
    }),
  );
  if (LARGE && game.title) after(SHELL_TIMER, LAST_LOOK_MS, showBanner);
  else if (!result.lingers) after(SHELL_TIMER, LAST_LOOK_MS, showResult);
  playTune(lastPlace === 1 ? RECORD_TUNE : won ? WIN_TUNE : LOSS_TUNE);
}

export function finish(headline: string, won: boolean, result: Result): void {
  if (state !== PLAYING) return;
  setState(ENDED);
  defer(releaseAll);
  defer(closeRound.bind(0, result));
  defer(showEnding.bind(0, headline, won, result));
}
