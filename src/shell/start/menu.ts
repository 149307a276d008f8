import { restart } from "#system";
import { CALIBRATES, LARGE, NARROW, SOUND, WATCH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import { playTune, SCORE_TUNE, setSoundLevel, soundLevel } from "../../platform/sound";
import { ejectCartridge, listCartridges } from "../cartridges";
import { drawDesktop } from "../desktop";
import { TITLE } from "../header-fields.const";
import { backdrop, showBackdrop } from "../layers";
import { SOUND_NAMES, START_HINT } from "../layout.const";
import { dropScreen, showMenu } from "../menu/input";
import { drawNote } from "../menu/frame";
import { setValue, type Menu, type Row } from "../menu/view";
import { recalibrate } from "../rare/calibration";
import { showRecords } from "../rare/records-page";
import { SOUND_LEVEL } from "../saves/format/parts.const";
import { saveValue } from "../saves/values";
import { IN_MENU, setState } from "../session/play";
import { enterGame, openGame } from "../session/visit";
import { decorateRow, showPreview } from "./listing";

/** Shows what lies behind the Start menu. It also lets go of the game, so that its RAM is free. */
export function showDesktop(): void {
  ejectCartridge();
  setState(IN_MENU);
  if (!LARGE || backdrop !== drawDesktop) showBackdrop(LARGE ? drawDesktop : undefined);
}

const nameOfSound = (): string => SOUND_NAMES.split(",")[soundLevel];

function changeSound(step: number): void {
  setSoundLevel((soundLevel + 3 + step) % 3);
  saveValue(SOUND_LEVEL, soundLevel);
  setValue(nameOfSound());
  drawNote(START_HINT);
  playTune(SCORE_TUNE);
}

/** Gives the header of each game. */
function leaveForList(): string[] {
  dropScreen();
  showDesktop();
  return listCartridges();
}

/** Each row calls `open` with its game's header, and a way to show the menu again at that row. */
const gameRows = (
  lines: string[],
  open: (line: string, leave: () => void) => void,
  show: (selected: number) => void,
): Row[] => lines.map((line, index) => [line.split(",")[TITLE], () => open(line, show.bind(0, index))]);

function showRecordsMenu(selected: number): void {
  const lines = leaveForList();
  const back: () => void = showStartMenu.bind(0, lines.length);
  const games = gameRows(
    lines,
    (line, leave) => defer(openGame.bind(0, line, leave, showRecords.bind(0, leave), [])),
    showRecordsMenu,
  );
  showMenu({ title: "Records", note: "Choose a game", rows: games.concat([["Back", back]]) }, back, selected);
}

export function showStartMenu(selected: number): void {
  const lines = leaveForList();
  const rows = gameRows(lines, enterGame, showStartMenu);
  const menu: Menu = {
    title: "Espruino Arcade",
    note: START_HINT,
    rows,
    decorate: (row, y) => decorateRow(lines[row], y),
  };
  rows.push(["Records", showRecordsMenu.bind(0, 0)]);
  if (SOUND) rows.push(["Sound", changeSound, nameOfSound()]);
  if (CALIBRATES) rows.push(["Calibrate", recalibrate]);
  if (LARGE || NARROW) menu.preview = (isFirst) => showPreview(lines, isFirst);
  showMenu(menu, () => WATCH && restart(), selected);
}
