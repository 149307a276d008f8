// The installer's first two steps: the choice of a board, and its wiring.
import type { Profile } from "../../firmware/boards/profile.ts";
import { wiringDiagram } from "../../toolchain/formats/profile/diagram.ts";
import { partsOf } from "../../toolchain/formats/profile/wiring.ts";
import type { SiteEntry } from "../../toolchain/formats/site.ts";
import { byId, make } from "../dom.ts";
import { BOARDS } from "../site/catalogue.ts";
import { boardPicture } from "./board-picture.ts";

const svgImage = (svg: string, alt: string): HTMLImageElement =>
  Object.assign(make("img"), { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });

/** Whether all that it needs is on the board as it is sold. */
const isReadyMade = ({ base, bus, touch }: Profile): boolean => !base && (!bus || !!touch);

/** The boards that need no wiring come first. */
export function showBoardChoice(onChoice: (entry: SiteEntry) => void): void {
  const cards = BOARDS.toSorted((one, other) => +isReadyMade(other.profile) - +isReadyMade(one.profile)).map(
    (entry) => {
      const { name, title } = entry.profile;
      const radio = Object.assign(make("input"), {
        type: "radio",
        name: "board",
        value: name,
        onchange: () => onChoice(entry),
      });
      // The arrow keys also click a radio button, and must not scroll it away.
      radio.onpointerup = () =>
        setTimeout(() => byId("install-steps").scrollIntoView({ behavior: "smooth" }));
      return make("label", radio, svgImage(boardPicture(entry.profile), ""), title);
    },
  );
  byId("install-boards").replaceChildren(...cards);
}

export function showWiring(profile: Profile): void {
  if (isReadyMade(profile))
    return byId("install-wiring").replaceChildren(make("p", "There is nothing to wire."));
  const rows = partsOf(profile).flatMap(({ name, wires }) =>
    wires.map((wire, index) => make("tr", ...[index ? "" : name, ...wire].map((cell) => make("td", cell)))),
  );
  const heading = make("tr", ...["Part", "Terminal", "Board pin"].map((cell) => make("th", cell)));
  byId("install-wiring").replaceChildren(
    svgImage(wiringDiagram(profile), "A diagram of the wires that the table lists"),
    make("details", make("summary", "The same as a table"), make("table", heading, ...rows)),
  );
}
