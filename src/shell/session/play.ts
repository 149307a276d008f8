// A visit to a game is always in one of these states, and only the steps shown lead from one to another:
//
//   MENU --Play--> PLAYING --the round ends--> ENDING --a second passes--> ENDED --OK--> PLAYING
//   MENU --Resume--> READY --a moment passes, or any input--> PLAYING                ENDED --Menu--> MENU
//   READY or PLAYING --pause--> MENU
//
// MENU and ENDED are the only states that need no timer, so the handheld sleeps only in those.
import { stayUnlocked } from "#system";
import { releaseAll, setControls } from "../../platform/buttons";
import { after, cancel, playTime, setPlayTime, SHELL_TIMER } from "../../platform/clock";
import { LARGE, SOUND, TOUCH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import type { Settings } from "../../platform/game";
import { drawScene } from "../../platform/screen";
import { holdTone } from "../../platform/sound";
import { ACCENT } from "../../platform/theme.const";
import { game } from "../cartridges";
import { drawTaskBar, drawTitleBar, forgetTaskBar } from "../desktop";
import { PAUSE_BUTTON_SCENE } from "../desktop.const";
import { backdrop, showBackdrop } from "../layers";
import { showPage } from "../menu/input";
import { forgetMenu } from "../menu/view";
import { saveProblem } from "../saves/log";
import { closeRound, isUnderWay, openRound, saveRound } from "../saves/progress";
import { playControls } from "./controls";
import { seedRound } from "./deals";
import { showPauseMenu } from "./pause-menu";

export const IN_MENU = 0;
const READY = 1;
export const PLAYING = 2;
export const ENDING = 3;
export const ENDED = 4;

/** A game that is not a puzzle is shown for this long before it resumes. */
const READY_MS = 600;
/** A puzzle is saved after this long without input. */
const THINKING_MS = 10000;

export let state = IN_MENU;

export function setState(next: number): void {
  state = next;
  setPlayTime(playTime(), next === PLAYING);
  if (SOUND) holdTone(0);
  stayUnlocked(next === READY || next === PLAYING);
}

function drawInWindow(): void {
  if (game.title) {
    drawTitleBar(game.title, ACCENT);
    drawTaskBar(game.note || "");
  } else forgetTaskBar();
  game.draw(state === IN_MENU);
  if (TOUCH) drawScene(PAUSE_BUTTON_SCENE);
}

export function run(): void {
  if (state !== READY) return;
  cancel(SHELL_TIMER);
  setState(PLAYING);
  game.run();
}

export function pause(): void {
  // This comes first, because a release may end the round.
  if (state === PLAYING) releaseAll();
  if (state !== READY && state !== PLAYING) return;
  setState(IN_MENU);
  if (LARGE && game.stop) defer(game.stop);
  defer(saveRound);
  defer(showPauseMenu);
}

function showGame(isNew: boolean): void {
  setControls(playControls(game, pause, run));
  forgetMenu();
  state = READY;
  showBackdrop(LARGE ? drawInWindow : game.draw, LARGE && !isNew && backdrop === drawInWindow);
}

export function resume(): void {
  showGame(false);
  defer(game.isPuzzle ? run : () => after(SHELL_TIMER, READY_MS, run));
}

/** Resumes at once, with an action that the player chose from the pause menu. */
export function resumeWith(action: () => void): void {
  showGame(false);
  defer(run);
  defer(action);
}

/** A round that is under way is given up, and its result counts. */
export function startRound(chosen: Settings): void {
  function start(): void {
    seedRound();
    openRound(chosen);
    showGame(true);
    defer(run);
  }
  if (isUnderWay && !closeRound(game.standing())) showPage("Saves", "The last result\nwas not saved.", start);
  else defer(start);
}

export function noteInputEnded(): void {
  if (state !== PLAYING || !game.isPuzzle) return;
  after(SHELL_TIMER, THINKING_MS, () => {
    const isKnown = saveProblem;
    // The pause menu shows what went wrong, which is worth one interruption.
    if (!saveRound() && !isKnown) pause();
  });
}
