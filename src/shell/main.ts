// The program starts here. It boots to the Start menu, and looks after the things that outlast any one game:
// sleep and faults.
import { openDisplay, setDisplayPower } from "#display";
import { watchInput } from "#input";
import { onExit, onFault, restart, stayAlert, stayUnlocked } from "#system";
import { controls, endInput, lastInputTime, onInputEnd, setControls } from "../platform/buttons";
import { whole } from "../platform/checks";
import { after, IDLE_TIMER } from "../platform/clock";
import { CALIBRATES, EXTRAS, LARGE, SOUND, WATCH } from "../platform/device.const";
import { defer, dropTasks, endFrame } from "../platform/frame";
import { muted, setMuted } from "../platform/sound";
import { calibrate, loadCalibration, recalibrate } from "./calibration";
import { CATALOGUE, HARDWARE_CHECK, HAS_SAVE_VERSIONS, STARTS_IN_GAME, type Entry } from "./catalogue.const";
import { afterDamageNotice } from "./damage-notice";
import { drawDesktop } from "./desktop";
import { visitRecords } from "./extras/records-page";
import { showHardwareCheck } from "./hardware-check";
import { backdrop, showBackdrop } from "./layers";
import { FAULT_LINE_LENGTH, PAGE_ROWS, START_HINT } from "./layout.const";
import { onAnyInput, showMenu, showPage } from "./menu";
import { setValue, type Row } from "./menu-view";
import { closeRecords } from "./records";
import { loadSlot, openSaves, saveSlot, SOUND_SLOT } from "./saves";
import { enterGame, type Session } from "./session";

const SLEEP_MS = 180000;

let session: Session | undefined;
/** True while the handheld boots straight into a game, which then starts without showing its options. */
let isBooting = STARTS_IN_GAME;

/** Shows what lies behind the Start menu. It also lets go of the game, so that its RAM is free. */
function showDesktop(): void {
  session = undefined;
  closeRecords();
  if (!LARGE || backdrop !== drawDesktop) showBackdrop(LARGE ? drawDesktop : undefined);
}

function entryOf(index: number): Entry {
  const [title, folder, variant, slot, saveVersion] = CATALOGUE.split("\n")[index].split(",");
  return HAS_SAVE_VERSIONS
    ? { title, folder, variant: +variant, slot: +slot, saveVersion: +saveVersion }
    : { title, folder, variant: +variant, slot: +slot };
}

function enter(index: number): void {
  session = enterGame(entryOf(index), isBooting, () => showStart(index));
}

function toggleSound(): void {
  setMuted(!muted);
  saveSlot(SOUND_SLOT, +muted);
  setValue(muted ? "Off" : "On", START_HINT);
}

function showStart(selected: number): void {
  const rows = CATALOGUE.split("\n").map((line): Row => [line.split(",")[0], enter]);
  if (SOUND) rows.push(["Sound", toggleSound, muted ? "Off" : "On"]);
  if (CALIBRATES) rows.push(["Calibrate", recalibrate]);
  if (EXTRAS) rows.push(["Records", () => showRecordsMenu(0)]);
  if (STARTS_IN_GAME) isBooting = false;
  showDesktop();
  showMenu(
    EXTRAS
      ? { title: "Espruino Arcade", note: START_HINT, rows, isStart: true, wrapsTo: rows.length - 2 }
      : { title: "Espruino Arcade", note: START_HINT, rows, isStart: true },
    () => {
      if (WATCH) restart();
    },
    selected,
  );
}

function showRecordsMenu(selected: number): void {
  const back = (): void => showStart(0);
  const rows = CATALOGUE.split("\n").map((line, index): Row => [
    line.split(",")[0],
    () => visitRecords(entryOf(index), () => showRecordsMenu(index)),
  ]);
  showDesktop();
  showMenu({ title: "Records", note: "Choose a game", rows: rows.concat([["Back", back]]) }, back, selected);
}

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
  if (!WATCH) defer(goDark);
  if (session) session.rest();
}

function inputEnded(): void {
  after(IDLE_TIMER, SLEEP_MS, sleep);
  if (session) session.inputEnded();
}

function showFault(message: string): void {
  const lines: string[] = [];
  // A game that has gone wrong must not be saved or drawn again, and the page may need its RAM.
  dropTasks();
  stayUnlocked(false);
  setControls(onAnyInput(restart));
  if (LARGE) showBackdrop(drawDesktop);
  showDesktop();
  do lines.push(message.substr(lines.length * FAULT_LINE_LENGTH, FAULT_LINE_LENGTH) || "?");
  while (lines.length < PAGE_ROWS && lines.length * FAULT_LINE_LENGTH < message.length);
  showPage("Sorry, a fault", lines.join("\n"), restart);
  endFrame();
}

function showFirstScreen(): void {
  if (STARTS_IN_GAME) enter(__firstGame);
  else showStart(0);
}

function greet(): void {
  if (LARGE) showDesktop();
  afterDamageNotice(showFirstScreen);
}

openDisplay(() => {
  onFault(showFault, watchInput);
  watchInput();
  stayAlert(true);
  onInputEnd(inputEnded);
  openSaves();
  if (SOUND) setMuted(!!loadSlot(SOUND_SLOT, (saved) => whole(saved, 0, 1)));
  onExit(() => session && session.saveOnExit());
  if (HARDWARE_CHECK) showHardwareCheck(false);
  else if (CALIBRATES && !loadCalibration()) calibrate(greet);
  else greet();
  endInput();
});
