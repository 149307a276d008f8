// One visit to a game: its menus, playing, pausing and the end.
import { closePane } from "#display";
import { entropy, readFile, stayUnlocked } from "#system";
import { OK, setControls, X } from "../platform/buttons";
import { after, playTime, setPlayTime, SHELL_TIMER } from "../platform/clock";
import { drawTaskBar } from "../platform/desktop";
import { LARGE, MONO, TOUCH, WATCH } from "../platform/device.const";
import type { Game, OpenGame, Option, Result } from "../platform/game";
import { seedRandom } from "../platform/random";
import { LOSS_TUNE, playTune, WIN_TUNE } from "../platform/sound";
import { drawNote } from "./backdrop";
import { showBanner } from "./banner";
import type { Entry } from "./catalogue.const";
import { NO_CONTROLS, onFreshStack } from "./fresh-stack";
import { AGAIN_HINT } from "./layout.const";
import { forgetMenu, onAnyInput, setValue, showMenu, showPage, type Row } from "./menu";
import { drawPauseButton, playControls } from "./play-controls";
import {
  describeBest,
  describeResult,
  loadUnfinished,
  offerResult,
  openRecords,
  saveSettings,
  saveUnfinished,
  settings,
} from "./records";
import { rollOvers, saveProblem } from "./saves";

const THINKING_MS = 10000;
/** The last screen is left in view, and a press meant for the game does not start the next one. */
const LAST_LOOK_MS = 1000;

export interface Session {
  /** Pauses and saves, if a game is being played. */
  pause(): void;
  /** Only on a watch: saves a game that is being played, and draws no menu. */
  saveOnExit?(): void;
  inputEnded(): void;
}

/** Everything of the game hangs from what this returns, and is dropped with it. */
export function enterGame(entry: Entry, skipOptions: boolean, leave: () => void): Session {
  const title = entry[0];
  const game: Game = (new Function(readFile("arcade." + entry[1]) || "")() as OpenGame)(entry[2], finish);
  let playing = false;

  function setPlaying(on: boolean): void {
    playing = on;
    setPlayTime(playTime(), on);
    stayUnlocked(on);
  }

  function draw(): void {
    game.draw();
    if (TOUCH && LARGE) drawPauseButton();
  }

  /** After a save with the game on screen, which a roll-over covers with its banner. */
  function redrawAfter(rollOversBefore: number): void {
    if (rollOvers !== rollOversBefore) draw();
  }

  function checkpoint(): void {
    saveUnfinished([playTime(), game.save()]);
  }

  /** `button` is pressed in the game as soon as it runs. */
  function play(button?: number): void {
    forgetMenu();
    onFreshStack(() => {
      setControls(playControls(game, pause));
      draw();
      setPlaying(true);
      game.run();
      if (button) game.press(button);
    });
  }

  const resume = (): void => play();

  function startGame(): void {
    saveSettings();
    seedRandom(entropy());
    setPlayTime(0, false);
    game.start(settings);
    play();
  }

  function quit(): void {
    saveSettings();
    closePane();
    leave();
  }

  /** The rows that end each of a game's menus. */
  function show(heading: string, rows: Row[], back: () => void, again: () => void): void {
    rows.push(["Controls", () => showPage("Controls", game.controls, again)], ["Quit", quit]);
    onFreshStack(() => showMenu(heading, describeBest(game), rows, back));
  }

  /** The options follow the one row "Play". */
  function changeOption(row: number, step: number): void {
    const index = row - 1;
    const choices = (game.options as Option[])[index].choices.split(",");
    do settings[index] = (settings[index] + step + choices.length) % choices.length;
    while (!MONO && game.allows && !game.allows(settings));
    setValue(choices[settings[index]]);
    drawNote(describeBest(game));
  }

  function showOptions(): void {
    const rows: Row[] = [["Play", startGame]];
    (game.options as Option[]).forEach((option, index) =>
      rows.push([option.label, changeOption, option.choices.split(",")[settings[index]]]),
    );
    show(title, rows, quit, showOptions);
  }

  function newGame(): void {
    saveUnfinished(0);
    if (game.options) showOptions();
    else startGame();
  }

  function showPaused(): void {
    const rows: Row[] = [
      ["Resume", resume],
      ["New game", newGame],
    ];
    const act = (row: number): void => play(X + row - 2);
    (game.actions || []).forEach((action) => rows.push([action, act]));
    show("Paused", rows, resume, showPaused);
  }

  function pause(): void {
    if (!playing) return;
    setPlaying(false);
    onFreshStack(() => {
      checkpoint();
      showPaused();
    });
  }

  function showEnded(): void {
    show(title, [["New game", newGame]], quit, showEnded);
  }

  function finish(headline: string, won: boolean, result?: Result): void {
    let isBest = false;
    setPlaying(false);
    setControls(NO_CONTROLS);
    onFreshStack(() => {
      const before = rollOvers;
      isBest = !!result && offerResult(game, result);
      saveUnfinished(0);
      redrawAfter(before);
      playTune(won || isBest ? WIN_TUNE : LOSS_TUNE);
      after(SHELL_TIMER, LAST_LOOK_MS, announce);
    });

    function announce(): void {
      const best = isBest ? "New best!" : describeBest(game);
      const hint = saveProblem || AGAIN_HINT;
      if (LARGE && game.endsInTaskBar) drawTaskBar(best + "     " + hint);
      // But for the watch's, the banner hides the game's own figures.
      else
        showBanner(
          !WATCH && result && result[0] ? headline + " " + describeResult(game, result) : headline,
          best,
          hint,
        );
      setControls(
        playControls(
          onAnyInput((button) => button === OK && startGame()),
          showEnded,
        ),
      );
    }
  }

  /** A save that its game cannot make sense of counts as none. */
  function restore(): boolean {
    const unfinished = loadUnfinished();
    if (!Array.isArray(unfinished)) return false;
    try {
      setPlayTime(unfinished[0], false);
      game.start(settings, unfinished[1]);
      return true;
    } catch {
      return false;
    }
  }

  openRecords(game, entry[3]);
  onFreshStack(() => (restore() ? showPaused() : skipOptions ? startGame() : newGame()));

  const session: Session = {
    pause,
    inputEnded() {
      if (playing && game.savesWhenIdle)
        after(SHELL_TIMER, THINKING_MS, () => {
          const before = rollOvers;
          checkpoint();
          redrawAfter(before);
        });
    },
  };
  if (WATCH) session.saveOnExit = () => playing && checkpoint();
  return session;
}
