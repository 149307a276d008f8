import type { ButtonName } from "../firmware/boards/profile.ts";
import { buttonOfKey } from "../sim/keys.ts";
import type { Status } from "../sim/workbench.ts";
import { hasDialog } from "./dom.ts";
import { liftFinger, steerFinger } from "./finger.ts";
import { focusHandheld } from "./handheld.ts";
import { send } from "./link.ts";

const buttonOf = ({ key }: KeyboardEvent): ButtonName | undefined =>
  buttonOfKey(key === " " ? "Space" : key.replace(/^Arrow/, ""));

export function letGoOfAll(): void {
  liftFinger();
  send({ type: "letGoOfAll" });
}

export function listenToKeys(status: () => Status | undefined): void {
  addEventListener("keydown", (event) => {
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) letGoOfAll();
    const button = buttonOf(event);
    const isForTool = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const board = status();
    if (!board || !button || hasDialog() || isForTool || event.ctrlKey || event.altKey || event.metaKey)
      return;
    event.preventDefault();
    focusHandheld();
    // A held Enter may have begun on a tool.
    if (event.repeat && button === "ok") return;
    if (board.profile.touch && !board.buttons.includes(button)) {
      if (steerFinger(button)) return;
      // The finger is needed for the pause button.
      if (button === "menu") liftFinger();
    }
    if (!event.repeat) send({ type: "hold", holder: event.code, button });
  });

  addEventListener("keyup", (event) => {
    if (buttonOf(event) === "ok") liftFinger();
    send({ type: "letGo", holder: event.code });
  });
  addEventListener("blur", letGoOfAll);
}
