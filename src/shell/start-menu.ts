import { restart } from "#system";
import { CALIBRATES, LARGE, SOUND, WATCH } from "../platform/device.const";
import { defer } from "../platform/frame";
import { muted, setMuted } from "../platform/sound";
import { ejectCartridge, listCartridges } from "./cartridges";
import { drawDesktop } from "./desktop";
import { TITLE } from "./header-fields.const";
import { backdrop, showBackdrop } from "./layers";
import { START_HINT } from "./layout.const";
import { dropScreen, showMenu } from "./menu/input";
import { setValue, type Row } from "./menu/view";
import { recalibrate } from "./rare/calibration";
import { showRecords } from "./rare/records-page";
import { MUTED } from "./saves/format/parts.const";
import { saveValue } from "./saves/values";
import { forgetEnding } from "./session/ending";
import { IN_MENU, setState } from "./session/play";
import { enterGame, openGame } from "./session/visit";

/** Shows what lies behind the Start menu. It also lets go of the game, so that its RAM is free. */
export function showDesktop(): void {
  ejectCartridge();
  forgetEnding();
  setState(IN_MENU);
  if (!LARGE || backdrop !== drawDesktop) showBackdrop(LARGE ? drawDesktop : undefined);
}

function toggleSound(): void {
  setMuted(!muted);
  saveValue(MUTED, +muted);
  setValue(muted ? "Off" : "On", START_HINT);
}

/** A row for each game, which calls `open` with its header and a way to show the menu again at that row. */
function gameRows(open: (line: string, leave: () => void) => void, show: (selected: number) => void): Row[] {
  dropScreen();
  showDesktop();
  return listCartridges().map((line, index) => [
    line.split(",")[TITLE],
    () => open(line, show.bind(0, index)),
  ]);
}

function showRecordsMenu(selected: number): void {
  const back: () => void = showStartMenu.bind(0, 0);
  const games = gameRows(
    (line, leave) => defer(openGame.bind(0, line, leave, showRecords.bind(0, leave), [])),
    showRecordsMenu,
  );
  showMenu({ title: "Records", note: "Choose a game", rows: games.concat([["Back", back]]) }, back, selected);
}

export function showStartMenu(selected: number): void {
  const rows = gameRows(enterGame, showStartMenu);
  if (SOUND) rows.push(["Sound", toggleSound, muted ? "Off" : "On"]);
  if (CALIBRATES) rows.push(["Calibrate", recalibrate]);
  rows.push(["Records", showRecordsMenu.bind(0, 0)]);
  showMenu(
    { title: "Espruino Arcade", note: START_HINT, rows, isStart: true },
    () => WATCH && restart(),
    selected,
  );
}
