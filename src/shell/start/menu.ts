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
import { selected, setValue, type Menu, type Row } from "../menu/view";
import { recalibrate } from "../rare/calibration";
import { showRecords } from "../rare/records-page";
import { SOUND_LEVEL } from "../saves/format/parts.const";
import { saveValue } from "../saves/values";
import { IN_MENU, setState } from "../session/play";
import { enterGame, openGame } from "../session/visit";
import { decorateRow, listingOf, showPreview, type Listing } from "./listing";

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

/** It lists the games to play, or with `isRecords` those whose records to show. */
export function showStartMenu(first: number, isRecords: boolean): void {
  dropScreen();
  showDesktop();
  const listings: Listing[] = [];
  const lines = listCartridges();
  // `map` would take more of Pixl.js's stack than reading the saves leaves.
  for (const line of lines) listings.push(listingOf(line));
  const rows = lines.map((line, index): Row => {
    return [
      line.split(",")[TITLE],
      () => {
        const leave = showStartMenu.bind(0, index, isRecords);
        if (isRecords) defer(openGame.bind(0, line, leave, showRecords.bind(0, leave), []));
        else enterGame(line, leave);
      },
    ];
  });
  if (isRecords) {
    const back = showStartMenu.bind(0, rows.length, false);
    return showMenu(
      { title: "Records", note: "Choose a game", rows: rows.concat([["Back", back]]) },
      back,
      first,
    );
  }
  const menu: Menu = {
    title: "Espruino Arcade",
    note: START_HINT,
    rows,
    decorate: (row, y) => decorateRow(listings[row] || [[]], y),
  };
  rows.push(["Records", showStartMenu.bind(0, 0, true)]);
  if (SOUND) rows.push(["Sound", changeSound, nameOfSound()]);
  if (CALIBRATES) rows.push(["Calibrate", recalibrate]);
  if (LARGE || NARROW) menu.preview = (isFirst) => showPreview(listings[selected] || [[]], isFirst);
  showMenu(menu, () => WATCH && restart(), first);
}
