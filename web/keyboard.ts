import type { ButtonName } from "../firmware/boards/profile.ts";
import { buttonOfKey } from "../sim/keys.ts";
import type { Status } from "../sim/workbench.ts";
import { hasDialog } from "./dom.ts";
import { liftFinger, steerFinger } from "./finger.ts";
import { focusHandheld } from "./handheld.ts";
import { send } from "./link.ts";

/** A layout with another alphabet has no X, so there a key goes by its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (key === " ") return "Space";
  return /^[^ -~]/.test(key) ? code.replace(/^(Key|Digit)/, "") : key.replace(/^Arrow/, "");
}

const buttonOf = (event: KeyboardEvent): ButtonName | undefined => buttonOfKey(nameOf(event));

/** Space and Enter work a tool that has the focus. */
const isForTool = ({ target, key }: KeyboardEvent): boolean =>
  [" ", "Enter"].includes(key) && target instanceof Element && target.matches("a, button, input, summary");

function letGoOfAll(): void {
  liftFinger();
  send({ type: "letGoOfAll" });
}

export function listenToKeys(status: () => Status | undefined): void {
  addEventListener("keydown", (event) => {
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) letGoOfAll();
    const button = buttonOf(event);
    const board = status();
    if (!board || hasDialog() || isForTool(event) || event.ctrlKey || event.altKey || event.metaKey) return;
    if (/^(\d|Backspace)$/.test(nameOf(event))) return send({ type: "type", key: nameOf(event) });
    if (!button) return;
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
