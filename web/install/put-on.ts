// Puts the ticked games on a board, beside those that it has.
import type { Buffer } from "buffer";
import type { Profile } from "../../firmware/boards/profile.ts";
import { addGames, type Addition } from "../../toolchain/flasher/add-games.ts";
import type { RadioChoice } from "../../toolchain/flasher/bluetooth.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import type { News } from "../../toolchain/flasher/host.ts";
import { install } from "../../toolchain/flasher/install.ts";
import { withKeptPanel } from "../../toolchain/flasher/kept-panel.ts";
import { warningsOfKeptFiles } from "../../toolchain/flasher/requirements.ts";
import { start } from "../../toolchain/flasher/start.ts";
import { PICTURE_FILE } from "../../toolchain/formats/image.ts";
import type { Format } from "../../toolchain/formats/picture.ts";
import { canSuit, suitToPanel } from "../../toolchain/formats/setup.ts";
import type { SiteBuild, SiteEntry } from "../../toolchain/formats/site.ts";
import { CATALOGUE, loadBuild } from "../site/catalogue.ts";
import { downloadBackup, safetyCopyOf } from "./safety-copy.ts";
import { confirm, progressBar, say } from "./view.ts";

export interface Choices {
  entry: SiteEntry;
  /** The ids of the ticked ones. */
  games: string[];
  skipsChecks: boolean;
  eraseSaves: boolean;
  radios: RadioChoice;
  /** The player's own, if it is to go on the board. */
  picture(format: Format): Promise<Buffer | undefined>;
}

const NEWS: Record<News, string> = {
  switchingBluetoothOff:
    "Bluetooth is switched off for good, which gives the games its RAM. To undo that, install again with “Switch Bluetooth back on” under More options.",
  switchingBluetoothOn: "Bluetooth is switched back on.",
  recoveringSaves: "The saves are put back from the copy that this browser made of them.",
};

export const listOf = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

/** A sentence for each reason, with no full stop. */
export const describeGoing = ({ going }: Addition): string[] =>
  [...new Set(going.map(({ reason }) => reason))].map((reason) => {
    const titles = going.filter((game) => game.reason === reason).map(({ title }) => title);
    return `This takes off ${listOf(titles)} (${reason})`;
  });

/** A page has no compiler. It can suit one of its builds to a panel of the same kind and shape, and otherwise gives undefined. */
export async function buildFor(panel: Profile): Promise<SiteBuild | undefined> {
  const suitable = CATALOGUE.entries.filter(({ profile }) => canSuit(profile, panel));
  const entry = suitable.find(({ profile }) => profile.display === panel.display) ?? suitable.at(0);
  const build = entry && (await loadBuild(entry));
  return build && withKeptPanel({ ...build, ...suitToPanel(build, panel) }, CATALOGUE.stockProfiles);
}

export function plan(board: Board, build: SiteBuild, { games }: Choices): Promise<Addition> {
  say("Looking at what is on the board…");
  return addGames(board, build, games);
}

export async function putOn(board: Board, build: SiteBuild, choices: Choices): Promise<string> {
  const { entry, eraseSaves, skipsChecks, radios } = choices;
  const picture = await choices.picture(build.pictureFormat);
  const files = build.files.map((file) =>
    picture && file.name === PICTURE_FILE ? { name: file.name, data: picture } : file,
  );
  const image = { ...build, files };
  const told: string[] = [];
  function warn(sentences: string, meanwhile = ""): void {
    told.push(sentences);
    say(sentences + meanwhile);
  }
  say("Getting the board ready…");
  await install(
    board,
    image,
    { eraseSaves, radios, force: skipsChecks },
    {
      confirm,
      warn,
      tell: (news) => warn(NEWS[news], news === "recoveringSaves" ? "" : " The board is restarting…"),
      backUp: (saves) => told.push(downloadBackup(saves, entry.profile.name)),
      copy: safetyCopyOf(board, entry.profile.name),
      progress: progressBar(),
    },
  );
  const warnings = await warningsOfKeptFiles(board, image);
  say("Starting the games…");
  await start(board, image.manifest);
  return ["The games are installed, verified and started.", ...told, ...warnings].join(" ");
}
