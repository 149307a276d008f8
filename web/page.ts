import type { Status } from "../sim/workbench.ts";
import type { FromPage, ToPage } from "./messages.ts";
import { listenToBoardChoice, returnToBoard, showBoards } from "./boards.ts";
import { reportSeen } from "./cover.ts";
import { byId, showText } from "./dom.ts";
import { download, listenForFiles } from "./files.ts";
import { hidePointer, listenToMouse } from "./finger.ts";
import { pollGamepads } from "./gamepad.ts";
import { listenToButtons, showHandheld, showHeld } from "./handheld.ts";
import { listenToKeys } from "./keyboard.ts";
import { showLegend } from "./legend.ts";
import { setSender, type Listener } from "./link.ts";
import { forgetMeters, showMeters } from "./meters.ts";
import { showNotice } from "./notice.ts";
import { listenToPaceToggle, showPace } from "./pace.ts";
import { keepScreenFitted, showPixels } from "./screen.ts";
import { listenToSoundToggle, playTone } from "./sound.ts";
import { listenToTools, showTools } from "./tools.ts";
import { listenToWheel } from "./wheel.ts";

/** Missing while there is no simulator. */
let status: Status | undefined;
let statusWhenLost: Status | undefined;

function showStatus(next: Status): void {
  if (!status && statusWhenLost) returnToBoard(statusWhenLost, next);
  if (next.profile.name !== status?.profile.name) {
    forgetMeters();
    hidePointer();
  }
  status = next;
  showText(byId("problem"), status.problem);
  showBoards(status);
  showLegend(status);
  showTools(status);
  showPace(status);
  showHandheld(status);
}

function onMessage(message: ToPage): void {
  switch (message.type) {
    case "status":
      return showStatus(message.status);
    case "held":
      return showHeld(message.buttons);
    case "tone":
      return playTone(message.hertz);
    case "meters":
      return showMeters(message.meters);
    case "notice":
      return showNotice(message.text);
    case "file":
      return download(
        message.name,
        Uint8Array.from(atob(message.base64), (char) => char.charCodeAt(0)),
      );
  }
}

function onLink(sender?: (message: FromPage) => void): void {
  const linked = !!sender;
  setSender(sender);
  byId("gone").hidden = linked;
  document.body.classList.toggle("gone", !linked);
  for (const part of document.querySelectorAll<HTMLElement>("nav, aside, #stage, #developers"))
    part.inert = !linked;
  if (status?.filming) showNotice("The simulator was ended before it could save the GIF.");
  statusWhenLost = status ?? statusWhenLost;
  status = undefined;
  showHeld([]);
  reportSeen();
}

/** Brings the page to life. The host tells the listener what the simulator says. */
export function startPage(): Listener {
  listenToKeys(() => status);
  listenToButtons();
  listenToMouse();
  listenToWheel();
  listenToBoardChoice();
  listenToTools();
  listenToSoundToggle();
  listenToPaceToggle();
  listenForFiles();
  requestAnimationFrame(pollGamepads);
  keepScreenFitted();
  document.addEventListener("visibilitychange", reportSeen);
  return { onMessage, onPixels: showPixels, onLink };
}
