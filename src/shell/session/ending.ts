// What follows the end of a round: a last look, and then a banner or a card.
import { OK, releaseAll, setControls } from "../../platform/buttons";
import { after, SHELL_TIMER } from "../../platform/clock";
import { LARGE, WATCH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import type { Result } from "../../platform/game";
import { dealNumber } from "../../platform/random";
import { LOSS_TUNE, playTune, WIN_TUNE } from "../../platform/sound";
import { showBanner } from "../banner";
import { game } from "../cartridges";
import { TITLE_BAR, WHOLE_SCREEN } from "../desktop.const";
import { cover } from "../layers";
import { BANNER_SHOWS_RESULT, ENDING_HINT } from "../layout.const";
import { dropScreen, onAnyInput } from "../menu/input";
import { showCard } from "../rare/card";
import { saveProblem } from "../saves/log";
import { closeRound, roundSettings, settings } from "../saves/progress";
import { lastPlace } from "../saves/tables";
import { withMenu } from "./controls";
import { showEndedMenu } from "./ended-menu";
import { ENDED, ENDING, PLAYING, setState, startRound, state } from "./play";
import { describeBest, describeResult } from "./results";

/** A game's last screen stays uncovered for this long before the banner appears. */
const LAST_LOOK_MS = 1000;
/** Where the banner leaves the game in view, the card covers it only after this long. */
const BANNER_MS = 2000;
/**
 * A player who is still pressing buttons as the round ends must not start the next one by accident. So presses
 * are ignored at first, and then until they have stopped for a second, but never for longer than the longest
 * wait.
 */
const FIRST_PRESS_SECONDS = 1.4;
const QUIET_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 4;

/** During the last look, this ends it. */
export let announceEnding: (() => void) | undefined;

function showEnding(headline: string, won: boolean, result: Result): void {
  const endedAt = getTime();
  let deafUntil = endedAt + FIRST_PRESS_SECONDS;
  const heading = headline + describeResult(result);
  const best = lastPlace === 1 ? "New best!" : describeBest(roundSettings);
  const openMenu = (): unknown => state === ENDED && defer(showEndedMenu);

  /** Whether a press comes too soon to count. Such a press also makes the next one wait. */
  function isDeaf(): unknown {
    return (
      (getTime() < deafUntil || state !== ENDED) &&
      (deafUntil = Math.min(Math.max(deafUntil, getTime() + QUIET_SECONDS), endedAt + LONGEST_WAIT_SECONDS))
    );
  }

  function openCard(): void {
    // Signing the result may have failed to save, which only the menu has room to say.
    if (saveProblem) return showEndedMenu();
    dropScreen();
    setControls(withMenu(showCard(heading, result, best, openCard, isDeaf), openMenu));
  }

  announceEnding = () => {
    const hasCard = !saveProblem && (lastPlace || dealNumber || result.next);
    announceEnding = undefined;
    setState(ENDED);
    // A banner that hides the game anyway may as well be the card.
    if (hasCard && (result.figures || result.next || !(LARGE || WATCH))) return openCard();
    cover(
      () => showBanner(BANNER_SHOWS_RESULT ? heading : headline, best, saveProblem || ENDING_HINT),
      LARGE ? (game.title ? TITLE_BAR : WHOLE_SCREEN) : undefined,
    );
    if (hasCard) after(SHELL_TIMER, BANNER_MS, openCard);
  };
  setControls(
    withMenu(
      onAnyInput((button) => isDeaf() || (button === OK && startRound(settings))),
      openMenu,
    ),
  );
  after(SHELL_TIMER, LAST_LOOK_MS, announceEnding);
  playTune(won || lastPlace === 1 ? WIN_TUNE : LOSS_TUNE);
}

export function finish(headline: string, won: boolean, result: Result): void {
  if (state !== PLAYING) return;
  setState(ENDING);
  defer(releaseAll);
  defer(closeRound.bind(0, result));
  defer(showEnding.bind(0, headline, won, result));
}

/** A fault can end the visit during the last look. */
export function forgetEnding(): void {
  announceEnding = undefined;
}
