// A visit to a game is always in one of these states, and only the steps shown lead from one to another:
//
//   MENU --Play--> PLAYING --the round ends--> ENDED --Again--> PLAYING
//   MENU --Resume--> READY --a moment passes, or any input--> PLAYING
//   READY or PLAYING --pause--> MENU
import { stayUnlocked } from "#system";
import { releaseAll, setControls } from "../../platform/buttons";
import { after, cancel, playTime, setPlayTime, SHELL_TIMER } from "../../platform/clock";
import { LARGE, SOUND, TOUCH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import type { Settings } from "../../platform/game";
import { drawScene } from "../../platform/screen";
import { holdTone } from "../../platform/sound";
import { ACCENT, ACCENT_INK } from "../../platform/theme.const";
import { guardQuestion } from "../../platform/touch";
import { game } from "../cartridges";
import { drawTaskBar, drawTitleBar, forgetTaskBar } from "../desktop";
import { PAUSE_BUTTON_SCENE } from "../desktop.const";
import { backdrop, showBackdrop } from "../layers";
import { showMenu } from "../menu/input";
import { forgetMenu, type Row } from "../menu/view";
import { saveProblem } from "../saves/log";
import { closeRound, isUnderWay, openRound, saveRound } from "../saves/progress";
import { playControls } from "./controls";
import { seedRound, wantDeal } from "./deals";
import { showPauseMenu } from "./pause-menu";

export const IN_MENU = 0;
const READY = 1;
export const PLAYING = 2;
export const ENDED = 3;

/** A game that is not a puzzle is shown for this long before it resumes. */
const READY_MS = 600;
/** So soon after Resume, OK is taken for the second half of a double press. */
const DOUBLE_PRESS_MS = 350;
/** A puzzle is saved after this long without input. */
const THINKING_MS = 10000;

export let state = IN_MENU;

export function setState(next: number): void {
  state = next;
  setPlayTime(playTime(), next === PLAYING);
  if (SOUND) holdTone(0);
  stayUnlocked(next !== IN_MENU);
}

function drawInWindow(): void {
  if (game.title) {
    drawTitleBar(game.title, ACCENT, ACCENT_INK);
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

function showGame(isNew: boolean, deafMs?: number): void {
  setControls(playControls(game, pause, run, deafMs));
  forgetMenu();
  // A deal that was typed in has now been used, or was only browsed.
  wantDeal(0);
  state = READY;
  showBackdrop(LARGE ? drawInWindow : game.draw, LARGE && !isNew && backdrop === drawInWindow);
}

export function resume(): void {
  showGame(false, game.isPuzzle ? 0 : DOUBLE_PRESS_MS);
  defer(game.isPuzzle ? run : () => after(SHELL_TIMER, READY_MS, run));
}

/** Resumes at once, with an action that the player chose from the pause menu. */
export function resumeWith(action: () => void): void {
  showGame(false);
  defer(run);
  defer(action);
}

/** Every new round starts here, so none takes the place of another without a yes. A round that is given up sets no record. */
export function startRound(chosen: Settings): void {
  function start(): void {
    seedRound();
    openRound(chosen);
    showGame(true);
    defer(run);
  }
  function keep(): void {
    wantDeal(0);
    showPauseMenu();
  }
  function giveUp(): void {
    closeRound({});
    defer(start);
  }
  if (!isUnderWay) return defer(start);
  const { score, figure } = game.standing();
  const rows: Row[] = [
    ["No", keep],
    ["Yes", giveUp],
  ];
  if (TOUCH) guardQuestion();
  showMenu({ title: "Give up this game?", note: score ? "Its score will not count" : figure, rows }, keep);
}

export function noteInputEnded(): void {
  if (state !== PLAYING || !game.isPuzzle) return;
  after(SHELL_TIMER, THINKING_MS, () => {
    const isKnown = saveProblem;
    // The pause menu shows what went wrong, which is worth one interruption.
    if (!saveRound() && !isKnown) pause();
  });
}
