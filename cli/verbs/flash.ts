import { SingleBar } from "cli-progress";
import type { Profile } from "../../firmware/boards/profile.ts";
import { confirm } from "../ask.ts";
import { weighOwnGames, withNeedsOf } from "../own-games.ts";
import { chooseProfile } from "../ports/choose-profile.ts";
import { withBoard } from "../ports/connect.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import type { Host, News } from "../../toolchain/flasher/host.ts";
import { describeLeftOut } from "../../toolchain/formats/left-out.ts";
import type { BuiltFile, Image } from "../../toolchain/formats/image.ts";
import { reasonOf, UserError } from "../../toolchain/user-error.ts";
import { builderOfChange, checkChange, type Change } from "../ports/change-games.ts";
import { install, type InstallOptions } from "../../toolchain/flasher/install.ts";
import { checkFirmwareForGames, warningsOfKeptFiles } from "../../toolchain/flasher/requirements.ts";
import { backUpForGood, safetyCopyOf } from "../ports/safety-copy.ts";
import { resume, start } from "../../toolchain/flasher/start.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";
import type { BoardOptions } from "../options.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { checkCanFindPanel } from "../../toolchain/flasher/find-panel.ts";
import { readKeptPanel, withKeptPanel } from "../../toolchain/flasher/kept-panel.ts";
import { checkCanAsk, guideThroughCheck } from "../ports/guided-check.ts";

type FlashOptions = BuildOptions &
  BoardOptions &
  Change &
  InstallOptions & {
    noStart?: boolean;
    findPanel?: boolean;
    keepRadios?: boolean;
    restoreBluetooth?: boolean;
  };

const NEWS: Record<News, string> = {
  switchingBluetoothOff:
    "Switching Bluetooth off for good, which gives the games its RAM. The board restarts. To undo that, flash with --restore-bluetooth.",
  switchingBluetoothOn: "Switching Bluetooth back on. The board restarts.",
  recoveringSaves:
    "The last flash of this board was cut short. Its saves are put back from the copy that it made.",
};

async function putOn(board: Board, image: Image, options: FlashOptions): Promise<BuiltFile[]> {
  const copy = safetyCopyOf(board);
  const bar = new SingleBar({
    format: "[{bar}] {percentage}% {name}",
    stream: process.stdout,
    clearOnComplete: true,
    linewrap: null,
  });
  const host: Host = {
    confirm: (situation, action) => confirm(situation, action, options.yes),
    tell: (news) => console.log(NEWS[news]),
    warn: console.log,
    backUp: (saves) => backUpForGood(saves, board),
    copy,
    progress: bar,
  };
  try {
    return await install(board, image, options, host);
  } catch (error) {
    if (!copy.recall()?.length) throw error;
    throw new UserError(
      `${reasonOf(error)} The next flash keeps the saves, of which there is a copy in ${copy.path}.`,
    );
  } finally {
    bar.stop();
  }
}

export default async function flash(options: FlashOptions): Promise<void> {
  checkChange(options);
  const isChange = options.add || options.remove !== undefined;
  const named = options.board === undefined ? undefined : loadProfile(options.board);
  if (options.findPanel && named) checkCanFindPanel(named);
  if (options.findPanel) checkCanAsk();
  // Bad input is refused before the port is opened, if need be by a trial build for the default board.
  const mayBeRefused = named ?? options.picture ?? options.games ?? options.start ?? options.set;
  // What --start names may be on the board already.
  const trial = isChange ? { ...options, start: undefined, set: undefined } : options;
  const early = mayBeRefused === undefined ? undefined : await buildFirmware(trial, named ?? loadProfile());

  await withBoard(options, named, async (board) => {
    checkFirmwareForGames(board);
    const build = isChange
      ? await builderOfChange(board, options)
      : (profile: Profile) => buildFirmware(options, profile);
    const kept = await readKeptPanel(board, STOCK_PROFILES);
    // Naming the stock profile again does not undo what was found for it.
    const usesKept = kept && (named ? named.name === kept.base : kept.chip === board.id);
    const wired = usesKept ? kept : (named ?? (await chooseProfile(board, options.force)));
    let image = wired === named && early && !isChange ? early : await build(wired);
    console.log(`Found ${board.title} with Espruino ${board.version} on ${board.prompt.port}.`);

    if (options.findPanel) image = await build(await guideThroughCheck(board, wired));
    else if (usesKept) console.log(`It keeps the ${wired.display.toUpperCase()} that --find-panel found.`);
    if (options.findPanel || usesKept) image = withKeptPanel(image, STOCK_PROFILES);
    if (!options.force) image = withNeedsOf(image, weighOwnGames(image));
    for (const warning of image.warnings) console.error(warning);
    const { profile } = image;
    const radios = options.restoreBluetooth ? "restore" : options.keepRadios ? "keep" : "close";
    const written = await putOn(board, image, { ...options, radios });
    console.log(
      written.length
        ? `Flashed ${profile.name}: wrote and verified ${written.map(({ name }) => name).join(", ")}.`
        : `Flashed ${profile.name}: every file was already there, and is verified.`,
    );
    if (image.manifest.leftOut.length) console.log(describeLeftOut(image));

    if (board.chip?.radios && radios !== "close")
      console.log("Its radios are left as they are, so anyone nearby may be able to reach its console.");
    for (const warning of await warningsOfKeptFiles(board, image))
      console.log(`${warning} Flash again with --picture FILE, or with --picture default for ours.`);

    if (!options.noStart) {
      await start(board, image.manifest);
      if (profile.bus && !options.findPanel)
        console.log(
          "If the screen is white, mirrored or wrongly coloured, run this again with --find-panel.",
        );
      console.log("Started.");
    } else if (board.isBangle) await resume(board);
  });
}
