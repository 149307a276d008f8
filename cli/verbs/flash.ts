import { SingleBar } from "cli-progress";
import { chooseProfile, profileRecord } from "../../toolchain/flasher/choose-profile.ts";
import { withBoard } from "../ports/connect.ts";
import { install, type InstallOptions } from "../../toolchain/flasher/install.ts";
import { checkFirmwareForGames, checkRam } from "../../toolchain/flasher/requirements.ts";
import { withSafetyCopy } from "../ports/safety-copy.ts";
import { resume, start } from "../../toolchain/flasher/start.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import type { BoardOptions, BuildOptions } from "../options.ts";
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
    if (!options.force) await checkRam(board, profile);
    console.log(`Found ${board.title} with Espruino ${board.version} on ${board.prompt.port}.`);
    const { files } = named && early ? early : await buildFirmware(options, profile);

    const bar = new SingleBar({
      format: "[{bar}] {percentage}% {name}",
      stream: process.stdout,
      clearOnComplete: true,
      linewrap: null,
    });
    const written = await withSafetyCopy(profile.name, (keepCopy) =>
      install(board, [profileRecord(profile), ...files], options, bar, keepCopy),
    ).finally(() => bar.stop());
    console.log(
      written.length
        ? `Flashed ${profile.name}: wrote and verified ${written.map(({ name }) => name).join(", ")}.`
        : `Flashed ${profile.name}: every file was already there, and is verified.`,
    );

    if (!options.noStart) {
      await start(board, files);
      console.log("Started.");
    } else if (board.isBangle) await resume(board);
  });
}
