import type { Status } from "../../workbench.ts";
import { byId, make } from "./dom.ts";
import { send } from "./link.ts";

const list = byId("boards");
let current: string;

export function showBoards({ boards, profile }: Status): void {
  current = profile.name;
  const shown = [...list.children].map(({ textContent }) => textContent);
  // Making the buttons again would take the keyboard's focus from them.
  if (shown.join() !== boards.map(({ name }) => name).join()) {
    const onclick = (name: string) => () => name !== current && send({ type: "board", name });
    list.replaceChildren(
      ...boards.map(({ name, title }) =>
        Object.assign(make("button", name), { title, onclick: onclick(name) }),
      ),
    );
  }
  for (const button of list.children) button.ariaPressed = String(button.textContent === current);
}
