import { SingleBar } from "cli-progress";
import { confirm } from "../ask.ts";
import { chooseProfile } from "../ports/choose-profile.ts";
import { withBoard } from "../ports/connect.ts";
import { install, type InstallOptions } from "../../toolchain/flasher/install.ts";
import { checkFirmwareForGames, checkNeeds } from "../../toolchain/flasher/requirements.ts";
import { withSafetyCopy } from "../ports/safety-copy.ts";
import { resume, start } from "../../toolchain/flasher/start.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";
import type { BoardOptions } from "../options.ts";
import { loadProfile } from "../../toolchain/compiler/load-profile.ts";

type FlashOptions = BuildOptions & BoardOptions & InstallOptions & { noStart?: boolean };

export default async function flash(options: FlashOptions): Promise<void> {
  const named = options.board === undefined ? undefined : loadProfile(options.board);
  // Bad input is refused before the port is opened, if need be by a trial build for the default board.
  const mayBeRefused = named ?? options.picture ?? options.games ?? options.start;
  const early = mayBeRefused === undefined ? undefined : await buildFirmware(options, named ?? loadProfile());

  await withBoard(options, named, async (board) => {
    checkFirmwareForGames(board);
    const profile = named ?? (await chooseProfile(board, options.force));
    const image = named && early ? early : await buildFirmware(options, profile);
    if (!options.force) await checkNeeds(board, image);
    console.log(`Found ${board.title} with Espruino ${board.version} on ${board.prompt.port}.`);

    const bar = new SingleBar({
      format: "[{bar}] {percentage}% {name}",
      stream: process.stdout,
      clearOnComplete: true,
      linewrap: null,
    });
    const written = await withSafetyCopy(profile.name, (keepCopy) =>
      install(board, image, options, {
        confirm: (situation, action) => confirm(situation, action, options.yes),
        keepCopy,
        progress: bar,
      }),
    ).finally(() => bar.stop());
    console.log(
      written.length
        ? `Flashed ${profile.name}: wrote and verified ${written.map(({ name }) => name).join(", ")}.`
        : `Flashed ${profile.name}: every file was already there, and is verified.`,
    );

    if (!options.noStart) {
      await start(board, image.manifest);
      console.log("Started.");
    } else if (board.isBangle) await resume(board);
  });
}
