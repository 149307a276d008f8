import type { Status } from "../sim/workbench.ts";
import { byId, make } from "./dom.ts";
import { send } from "./link.ts";

const list = byId("boards");

/** A simulator that is started again as before is asked for the board that the page had. */
export function returnToBoard(before: Status, now: Status): void {
  if (now.firstBoard === before.firstBoard && now.profile.name === now.firstBoard)
    send({ type: "board", name: before.profile.name });
}

export function showBoards({ boards, profile }: Status): void {
  const shown = [...list.children].map(({ textContent }) => textContent);
  // Making the buttons again would take the keyboard's focus from them.
  if (shown.join() !== boards.map(({ name }) => name).join()) {
    const onclick = (name: string) => () => send({ type: "board", name });
    list.replaceChildren(
      ...boards.map(({ name, title }) =>
        Object.assign(make("button", name), { title, onclick: onclick(name) }),
      ),
    );
  }
  for (const button of list.querySelectorAll("button")) {
    const isPressed = button.textContent === profile.name;
    // On a phone the list scrolls sideways.
    if (isPressed && button.ariaPressed !== "true")
      list.scrollLeft = button.offsetLeft - list.offsetLeft - button.offsetWidth / 2;
    button.ariaPressed = String(isPressed);
  }
}
