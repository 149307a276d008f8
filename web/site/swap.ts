// A site has no command line, so it offers a button for the games that a board has no room for.
import { byId, make } from "../dom.ts";
import { chosenSet, findBoard } from "./catalogue.ts";
import type { SiteSession } from "./session.ts";

export function offerSwaps(session: SiteSession): void {
  const button = make("button");
  const section = byId("more-games");
  section.append(button);
  session.on("status", ({ profile }) => {
    const entry = findBoard(profile.name);
    const other = entry?.sets?.find((set) => set !== chosenSet(entry));
    section.hidden = !other;
    if (!other) return;
    byId("left-out").textContent =
      `${profile.title} has no room for all the games at once. A game that is taken off keeps its saves.`;
    button.textContent = `Swap in ${other.titles.join(", ")}`;
    button.onclick = () => session.swapTo(other);
  });
}
