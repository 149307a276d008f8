// One visit to a game. It is always in one of these states, and only the steps shown lead from one to another:
//
//   MENU --Play--> PLAYING --the game ends--> ENDING --a second passes--> ENDED --OK--> PLAYING
//   MENU --Resume--> READY --a moment passes, or any input--> PLAYING               ENDED --Menu--> MENU
//   READY or PLAYING --pause--> MENU
//
// MENU and ENDED are the only states that need no timer, so `rest` leads to one of them before the
// handheld sleeps.
import { entropy, stayUnlocked } from "#system";
import { OK, setControls, X } from "../platform/buttons";
import { after, cancel, playTime, setPlayTime, SHELL_TIMER } from "../platform/clock";
import { EXTRAS, LARGE, NARROW, TOUCH, WATCH } from "../platform/device.const";
import { widthOf } from "../platform/font";
import { defer } from "../platform/frame";
import type { Option, Result, Settings } from "../platform/game";
import { dealNumber, seedRandom } from "../platform/random";
import { drawScene } from "../platform/screen";
import { LOSS_TUNE, playTune, WIN_TUNE } from "../platform/sound";
import { ACCENT } from "../platform/theme.const";
import { showBanner } from "./banner";
import { HAS_PRESETS, type Entry } from "./catalogue.const";
import { drawTaskBar, drawTitleBar, forgetTaskBar } from "./desktop";
import { PAUSE_BUTTON_SCENE, TITLE_BAR, WHOLE_SCREEN } from "./desktop.const";
import { showCard } from "./extras/card";
import { addExtraRows } from "./extras/rows";
import { lastPlace } from "./extras/tables";
import { backdrop, cover, showBackdrop } from "./layers";
import { BANNER_SHOWS_RESULT, ENDING_HINT, NOTE_WIDTH } from "./layout.const";
import { loadGame } from "./load-game";
import { dropScreen, onAnyInput, showMenu, showPage } from "./menu";
import { forgetMenu, menu, setValue, type Menu, type Row } from "./menu-view";
import { playControls } from "./play-controls";
import {
  applyPresets,
  closeGame,
  describeBest,
  describeResult,
  gameSettings,
  openNewGame,
  openRecords,
  saveGame,
  saveSettings,
  settings,
} from "./records";
import { saveProblem } from "./saves";
import { afterDamageNotice } from "./damage-notice";

const ROWS_BEFORE_OPTIONS = 1;
const ROWS_BEFORE_LATE_OPTIONS = 3;

const IN_MENU = 0;
const READY = 1;
const PLAYING = 2;
const ENDING = 3;
const ENDED = 4;

/** A game that is not a puzzle is shown for this long before it resumes. */
const READY_MS = 600;
/** A puzzle is saved after this long without input. */
const THINKING_MS = 10000;
/** A game's last screen stays uncovered for this long before the banner appears. */
const LAST_LOOK_MS = 1000;
/** Where the banner leaves the game in view, the card covers it only after this long. */
const BANNER_MS = 2000;
/**
 * A player who is still pressing buttons as the game ends must not start the next one by accident. So presses
 * are ignored at first, and then until they have stopped for a second, but never for longer than the longest
 * wait.
 */
const FIRST_PRESS_SECONDS = 1.4;
const QUIET_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 4;

export interface Session {
  /** Pauses a game that is being played, and finishes an ending. */
  rest(): void;
  /** Saves a game that is being played, and draws no menu. */
  saveOnExit(): void;
  inputEnded(): void;
}

/**
 * Loads a game and opens its first screen. Only the session refers to the game, so dropping the session frees
 * it.
 */
export function enterGame(entry: Entry, skipOptions: boolean, leave: () => void): Session {
  const { title } = entry;
  const game = loadGame(entry)(finish, entry.variant);
  let state = IN_MENU;
  let announce: () => void;

  function setState(next: number): void {
    state = next;
    setPlayTime(playTime(), next === PLAYING);
    stayUnlocked(next === READY || next === PLAYING);
  }

  function draw(): void {
    if (LARGE && game.title) {
      drawTitleBar(game.title, ACCENT);
      drawTaskBar(game.note || "");
    } else if (LARGE) forgetTaskBar();
    game.draw(state === IN_MENU);
    if (TOUCH && LARGE) drawScene(PAUSE_BUTTON_SCENE);
  }
  const drawGame = LARGE ? draw : game.draw;

  function run(): void {
    if (state !== READY) return;
    cancel(SHELL_TIMER);
    setState(PLAYING);
    game.run();
  }

  /** Leaves the menu for the game. `button` is X or Y if the player chose one of the game's actions. */
  function play(isNew: boolean, button?: number): void {
    setControls(playControls(game, pause, run));
    forgetMenu();
    state = READY;
    defer(() => {
      if (isNew || button || game.isPuzzle) run();
      else after(SHELL_TIMER, READY_MS, run);
      if (button) game.press(button);
    });
    showBackdrop(drawGame, LARGE && !isNew && backdrop === drawGame);
  }

  const resume = (): void => play(false);

  function startGame(): void {
    if (gameSettings) closeGame(game.standing());
    // It holds on to the last ending.
    if (EXTRAS) announce = undefined as never;
    seedRandom(entropy());
    openNewGame();
    play(true);
  }

  /** How many of a menu's own rows belong behind Quit. */
  function lateRowsOf(again: () => void): number {
    if (again === showOptions) return (game.options as Option[]).filter(({ isLate }) => isLate).length;
    return again === showPaused && game.moreActions ? game.moreActions.length : 0;
  }

  /** Adds the rows that end each of a game's menus. `again` shows this menu once more. */
  function show(shown: Menu, back: () => void, again: () => void): void {
    state = IN_MENU;
    shown.rows.push(["Controls", () => showPage("Controls", game.controls, again)], ["Quit", leave]);
    if (EXTRAS)
      addExtraRows(
        shown,
        lateRowsOf(again),
        game,
        title,
        again,
        again === showOptions ? undefined : startGame,
      );
    showMenu(shown, back);
  }

  /** Steps an option to its next choice that the game allows. A late option's row follows Controls and Quit too. */
  function changeOption(row: number, step: number): void {
    const index =
      row - (EXTRAS && row > (menu.wrapsTo as number) ? ROWS_BEFORE_LATE_OPTIONS : ROWS_BEFORE_OPTIONS);
    const choices = (game.options as Option[])[index].choices.split(",");
    do settings[index] = (settings[index] + step + choices.length) % choices.length;
    while (game.allows && !game.allows(settings));
    setValue(choices[settings[index]], describeBest(settings));
    saveSettings();
  }

  function showOptions(): void {
    if (EXTRAS) dropScreen();
    const rows: Row[] = [["Play", startGame]];
    (game.options as Option[]).forEach((option, index) =>
      rows.push([option.label, changeOption, option.choices.split(",")[settings[index]]]),
    );
    show({ title, note: describeBest(settings), rows }, gameSettings ? showPaused : leave, showOptions);
  }

  /** What "New game" does. A game that is under way is kept until the new one really starts. */
  const newGame = game.options ? showOptions : startGame;

  function showPaused(): void {
    if (EXTRAS) dropScreen();
    const { mode, figure } = game.standing();
    const longNote =
      figure + "   " + (EXTRAS && dealNumber ? "Deal " + dealNumber : describeBest(gameSettings as Settings));
    const rows: Row[] = [
      ["Resume", resume],
      ["New game", newGame],
    ];
    (EXTRAS ? (game.actions || []).concat(game.moreActions || []) : game.actions || []).forEach(
      (action, index) =>
        rows.push([
          action,
          !game.canAct || game.canAct(X + index) ? () => play(false, X + index) : undefined,
        ]),
    );
    show(
      {
        title: (NARROW ? "" : "Paused: ") + title + (mode ? " " + mode : ""),
        note: widthOf(longNote) > NOTE_WIDTH ? figure : longNote,
        rows,
      },
      resume,
      showPaused,
    );
  }

  function pause(): void {
    if (state !== READY && state !== PLAYING) return;
    setState(IN_MENU);
    defer(showPaused);
    defer(saveGame);
    if (LARGE && game.stop) defer(game.stop);
  }

  function showEnded(): void {
    show({ title, note: describeBest(settings), rows: [["New game", newGame]] }, leave, showEnded);
  }

  function finish(headline: string, won: boolean, result: Result): void {
    if (state !== PLAYING) return;
    setState(ENDING);
    defer(() => {
      const played = gameSettings as Settings;
      const isBest = closeGame(result);
      const endedAt = getTime();
      let deafUntil = endedAt + FIRST_PRESS_SECONDS;
      const leaveEnding = (): unknown => state === ENDED && defer(showEnded);

      /** Whether a press comes too soon to count. Such a press also makes the next one wait. */
      function isDeaf(): unknown {
        return (
          (getTime() < deafUntil || state !== ENDED) &&
          (deafUntil = Math.min(
            Math.max(deafUntil, getTime() + QUIET_SECONDS),
            endedAt + LONGEST_WAIT_SECONDS,
          ))
        );
      }

      function openCard(): void {
        const heading = headline + describeResult(result);
        const best = isBest ? "New best!" : describeBest(played);
        const card = {
          heading,
          best,
          figures: result.figures || [],
          again: startGame,
          leave,
          reopen: openCard,
          isDeaf,
        };
        setControls(playControls(showCard(card), leaveEnding, run));
      }

      announce = () => {
        const drawBanner = (): void =>
          showBanner(
            BANNER_SHOWS_RESULT ? headline + describeResult(result) : headline,
            isBest ? "New best!" : describeBest(played),
            saveProblem || ENDING_HINT,
          );
        state = ENDED;
        // A banner that hides the game anyway may as well be the card.
        const hasCard = EXTRAS && !saveProblem && (lastPlace || dealNumber);
        if (hasCard && (result.figures || !(LARGE || WATCH))) return openCard();
        cover(drawBanner, LARGE ? (game.title ? TITLE_BAR : WHOLE_SCREEN) : undefined);
        if (hasCard) after(SHELL_TIMER, BANNER_MS, openCard);
      };
      setControls(
        playControls(
          onAnyInput((button) => isDeaf() || (button === OK && startGame())),
          leaveEnding,
          run,
        ),
      );
      after(SHELL_TIMER, LAST_LOOK_MS, announce);
      playTune(won || isBest ? WIN_TUNE : LOSS_TUNE);
    });
  }

  // The task that is deferred last runs first, so the records are open before the first screen is chosen.
  defer(() => afterDamageNotice(gameSettings ? showPaused : skipOptions ? startGame : newGame));
  if (HAS_PRESETS && skipOptions) defer(applyPresets);
  defer(() => openRecords(game, entry));

  return {
    rest() {
      if (state === ENDING) announce();
      pause();
    },
    inputEnded() {
      if (state === PLAYING && game.isPuzzle) after(SHELL_TIMER, THINKING_MS, saveGame);
    },
    saveOnExit: () => state === PLAYING && saveGame(),
  };
}
