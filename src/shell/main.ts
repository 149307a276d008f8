// The program starts here. It boots to the first screen, and looks after the things that outlast any one game:
// sleep and faults.
import { openDisplay, setDisplayPower } from "#display";
import { watchInput } from "#input";
import { onExit, onFault, readSetup, restart, stayAlert } from "#system";
import { controls, endInput, lastInputTime, onInputEnd, setControls } from "../platform/buttons";
import { whole } from "../platform/checks";
import { after, IDLE_TIMER } from "../platform/clock";
import { CALIBRATES, LARGE, SOUND, WATCH } from "../platform/device.const";
import { defer, dropTasks, endFrame } from "../platform/frame";
import { ONLY_EFFECTS, setSoundLevel } from "../platform/sound";
import { listCartridges } from "./cartridges";
import { drawDesktop } from "./desktop";
import { ID } from "./header-fields.const";
import { showBackdrop } from "./layers";
import { FAULT_LINE_LENGTH, PAGE_ROWS } from "./layout.const";
import { onAnyInput, showPage } from "./menu/input";
import { calibrate, loadCalibration } from "./rare/calibration";
import { showHardwareCheck } from "./rare/hardware-check";
import { LAST_FAULT, SOUND_LEVEL } from "./saves/format/parts.const";
import { openLog } from "./saves/log";
import { afterDamageNotice, noteDamage } from "./saves/notice";
import { saveRound } from "./saves/progress";
import { loadValue, saveValue } from "./saves/values";
import { upgradeWatch } from "./saves/watch-upgrade";
import { IN_MENU, noteInputEnded, pause, PLAYING, setState, state } from "./session/play";
import { enterGame } from "./session/visit";
import { HARDWARE_CHECK } from "./shell.const";
import { showDesktop, showStartMenu } from "./start/menu";

const SLEEP_MS = 180000;
const LONGEST_SAVED_FAULT = 80;

/**
 * Turns the display off until the next input. That stops the present screen's timers, which is safe because
 * by then the screen is only waiting for input.
 */
function goDark(): void {
  const awake = controls;
  setDisplayPower(false);
  stayAlert(false);
  setControls(
    onAnyInput(() => {
      setDisplayPower(true);
      stayAlert(true);
      setControls(awake);
    }),
  );
}

/**
 * Called by the idle timer, and so never while the handheld is asleep. Brisk controls note the time of an
 * input without restarting that timer, so it can fire early. It is then set again for the time that is left.
 */
function sleep(): void {
  const msLeft = (lastInputTime - getTime()) * 1000 + SLEEP_MS;
  if (msLeft >= 1) return after(IDLE_TIMER, msLeft, sleep);
  pause();
  // A watch stays unlocked through an ending, so that its record can be signed.
  if (WATCH) setState(IN_MENU);
  else defer(() => goDark());
}

function inputEnded(): void {
  after(IDLE_TIMER, SLEEP_MS, sleep);
  noteInputEnded();
}

function showFault(message: string): void {
  const lines: string[] = [];
  // A game that has gone wrong must not be saved or drawn again, and the page may need its RAM.
  dropTasks();
  setControls(onAnyInput(restart));
  if (LARGE) showBackdrop(drawDesktop);
  showDesktop();
  do lines.push(message.substr(lines.length * FAULT_LINE_LENGTH, FAULT_LINE_LENGTH) || "?");
  while (lines.length < PAGE_ROWS && lines.length * FAULT_LINE_LENGTH < message.length);
  showPage("Sorry, a fault", lines.join("\n"), restart);
  endFrame();
  // This is for `doctor`. Opening an ESP32's port restarts it, so RAM would not do.
  saveValue(LAST_FAULT, message.substr(0, LONGEST_SAVED_FAULT));
}

/** It runs once, so its steps are made inside it, and leave no RAM taken. */
function boot(): void {
  function showFirstScreen(): void {
    const setup = readSetup();
    const lines = setup.start ? listCartridges() : [];
    const first = lines.map((line) => line.split(",")[ID]).indexOf(setup.start as string);
    if (first < 0) showStartMenu(0, false);
    // A watch's app of one game has no list to go back to, so it leaves to the clock.
    else if (WATCH && setup.isOwnApp && lines.length === 1) enterGame(lines[0], restart, setup);
    else enterGame(lines[first], showStartMenu.bind(0, first, false), setup);
  }
  function greet(): void {
    if (LARGE) showDesktop();
    afterDamageNotice(showFirstScreen);
  }
  if (!openLog()) noteDamage();
  if (WATCH) upgradeWatch();
  if (SOUND) setSoundLevel(loadValue(SOUND_LEVEL, (saved) => whole(saved, 0, ONLY_EFFECTS)) || 0);
  if (HARDWARE_CHECK) showHardwareCheck(false);
  else if (CALIBRATES && !loadCalibration()) calibrate(greet);
  else greet();
}

onExit(() => state === PLAYING && saveRound());
openDisplay(() => {
  onFault(showFault, watchInput);
  watchInput();
  stayAlert(true);
  onInputEnd(inputEnded);
  defer(() => boot());
  endInput();
});
