// Boots to the Start menu, and looks after what outlasts any game: sleep and faults.
import { openDisplay, present, setDisplayPower } from "#display";
import { watchInput } from "#input";
import { onExit, onFault, restart, stayUnlocked } from "#system";
import { controls, onInputEnd, setControls } from "../platform/buttons";
import { after, IDLE_TIMER } from "../platform/clock";
import { CALIBRATES, SOUND, WATCH } from "../platform/device.const";
import { muted, setMuted } from "../platform/sound";
import { calibrate, loadCalibration } from "./calibration";
import { CATALOGUE, FIRST_GAME, GAME_COUNT, HARDWARE_CHECK, type Entry } from "./catalogue.const";
import { NO_CONTROLS, onFreshStack } from "./fresh-stack";
import { showHardwareCheck } from "./hardware-check";
import { FAULT_LINE_LENGTH, START_HINT, VISIBLE_ROWS } from "./layout.const";
import { forgetMenu, onAnyInput, showMenu, showPage, START_TITLE, type Row } from "./menu";
import { loadSlot, openSaves, saveSlot, SOUND_SLOT } from "./saves";
import { enterGame, type Session } from "./session";

const SLEEP_MS = 180000;

let session: Session | undefined;
let asleep = false;

/** The table's only use, so that the build can leave it out of RAM between calls. */
function catalogue(): Entry[] {
  return CATALOGUE;
}

function enter(index: number, skipOptions: boolean): void {
  session = enterGame(catalogue()[index], skipOptions, () => {
    // The game's RAM is free before the Start menu takes any.
    session = undefined;
    forgetMenu();
    onFreshStack(() => showStart(index));
  });
}

function toggleSound(): void {
  setMuted(!muted);
  saveSlot(SOUND_SLOT, +muted);
  showStart(GAME_COUNT);
}

function showStart(selected: number): void {
  const choose = (index: number): void => enter(index, false);
  const rows = catalogue().map((entry): Row => [entry[0], choose]);
  if (SOUND) rows.push(["Sound", toggleSound, muted ? "Off" : "On"]);
  if (CALIBRATES) rows.push(["Calibrate", () => calibrate(() => showStart(0))]);
  showMenu(START_TITLE, START_HINT, rows, () => WATCH && restart(), selected);
}

function pause(): void {
  if (session) session.pause();
}

function sleep(): void {
  pause();
  // The pause menu may not be up until this callback has returned.
  if (!WATCH && !asleep) after(IDLE_TIMER, 1, goDark);
}

function goDark(): void {
  const awake = controls;
  asleep = true;
  setDisplayPower(false);
  setControls(
    onAnyInput(() => {
      asleep = false;
      setDisplayPower(true);
      setControls(awake);
    }),
  );
}

function inputEnded(): void {
  after(IDLE_TIMER, SLEEP_MS, sleep);
  if (session) session.inputEnded();
}

function showFault(message: string): void {
  const lines: string[] = [];
  // A game that has gone wrong must not be saved.
  session = undefined;
  // Its controls and timers hold its RAM, which the page may need.
  setControls(NO_CONTROLS);
  if (WATCH) stayUnlocked(false);
  for (let line = 0; line < VISIBLE_ROWS; line++)
    lines.push(message.substr(line * FAULT_LINE_LENGTH, FAULT_LINE_LENGTH));
  showPage("Sorry, a fault", lines.join("\n"), restart);
  present();
}

function showFirstScreen(): void {
  if (CALIBRATES && !loadCalibration()) calibrate(showFirstScreen);
  else if (FIRST_GAME < 0) showStart(0);
  else enter(FIRST_GAME, true);
}

openDisplay(() => {
  onFault(showFault, watchInput);
  watchInput();
  onInputEnd(inputEnded);
  const notice = openSaves();
  if (SOUND) setMuted(!!loadSlot(SOUND_SLOT));
  if (WATCH) onExit(() => session?.saveOnExit?.());
  if (HARDWARE_CHECK) showHardwareCheck(false);
  else if (notice) showPage("Saves", notice, showFirstScreen);
  else showFirstScreen();
  inputEnded();
  present();
});
