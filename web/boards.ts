// The choice of the board to play on.
import type { Profile } from "../firmware/boards/profile.ts";
import type { Status } from "../sim/workbench.ts";
import { boardPicture, inCardOrder } from "./board-picture.ts";
import { showDialog } from "./cover.ts";
import { byId, make } from "./dom.ts";
import { focusHandheld } from "./handheld.ts";
import { send } from "./link.ts";

const opener = byId<HTMLButtonElement>("board");
const dialog = byId<HTMLDialogElement>("board-dialog");
const list = byId("boards");

/** A simulator that is started again as before is asked for the board that the page had. */
export function returnToBoard(before: Status, now: Status): void {
  if (now.firstBoard === before.firstBoard && now.profile.name === now.firstBoard)
    send({ type: "board", name: before.profile.name });
}

function cardOf(profile: Profile): HTMLButtonElement {
  function onclick(): void {
    dialog.close();
    send({ type: "board", name: profile.name });
  }
  return Object.assign(make("button", boardPicture(profile), profile.title), {
    value: profile.name,
    onclick,
  });
}

export function showBoards({ boards, profile }: Status): void {
  const ordered = inCardOrder(boards);
  // Making the buttons again would take the keyboard's focus from them.
  if (list.textContent !== ordered.map(({ title }) => title).join(""))
    list.replaceChildren(...ordered.map(cardOf));
  for (const card of list.querySelectorAll("button")) card.ariaPressed = String(card.value === profile.name);
  if (opener.value !== profile.name) byId("board-picture").replaceChildren(boardPicture(profile));
  Object.assign(opener, { value: profile.name, hidden: false, disabled: boards.length < 2 });
  byId("board-title").textContent = profile.title;
}

export function listenToBoardChoice(): void {
  byId("board-close").onclick = () => dialog.close();
  opener.onclick = () => {
    void showDialog(dialog).then(focusHandheld);
    list.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  };
}
