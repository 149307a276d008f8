// A site has no command line, so on a board that cannot hold all the games the player ticks some.
import { fits } from "../../toolchain/formats/game-choice.ts";
import type { SiteBuild } from "../../toolchain/formats/site.ts";
import { byId } from "../dom.ts";
import { chosenGames } from "./catalogue.ts";
import type { SiteSession } from "./session.ts";
import { GameTicks } from "./ticks.ts";

export function offerMoreGames(session: SiteSession): void {
  const ticks = new GameTicks(() => ticks.fault ?? session.playGames(ticks.ids));
  const section = byId("more-games");
  let shown: SiteBuild | undefined;
  section.append(ticks.element);
  session.on("status", () => {
    const { offer } = session;
    if (!offer || offer === shown) return;
    shown = offer;
    section.hidden = fits(offer);
    byId("left-out").textContent =
      `${offer.profile.title} cannot hold them all. An unticked game keeps its saves.`;
    ticks.show(offer, chosenGames(offer));
  });
}
