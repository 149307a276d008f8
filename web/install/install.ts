// The Install button: it finds out what the board needs, says what will happen, and does it.
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Addition } from "../../toolchain/flasher/add-games.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import { isBluetoothEnabled } from "../../toolchain/flasher/bluetooth.ts";
import { Failure } from "../../toolchain/flasher/failure.ts";
import { readKeptPanel } from "../../toolchain/flasher/kept-panel.ts";
import { checkFirmwareForGames } from "../../toolchain/flasher/requirements.ts";
import { DOWNLOAD_NAME } from "../../toolchain/formats/esp-firmware.ts";
import { readSaves, SAVE_FILES } from "../../toolchain/formats/saves/stored.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { byId } from "../dom.ts";
import { CATALOGUE, loadBuild } from "../site/catalogue.ts";
import type { Connection } from "./connection.ts";
import { Espruino } from "./espruino.ts";
import { buildFor, describeGoing, listOf, plan, putOn, type Choices } from "./put-on.ts";
import { downloadBackup, safetyCopyOf } from "./safety-copy.ts";
import { confirm, say } from "./view.ts";

const isFailure = (error: unknown, ...kinds: Failure["kind"][]): error is Failure =>
  error instanceof Failure && kinds.includes(error.kind);

const BLUETOOTH_OFF = "Its Bluetooth is switched off, to give the games its RAM";

/** Writing Espruino erases the chip. The install that follows finds the copy, and puts the saves back. */
async function rescueSaves(board: Board, { name }: Profile): Promise<void> {
  const saves = readSaves(await board.storage.readAll(SAVE_FILES));
  if (!saves?.length) return;
  downloadBackup(saves, name);
  safetyCopyOf(board, name).keep(saves);
}

/** `old` is the board, if it has an Espruino that is too old. */
async function putEspruinoOn(
  connection: Connection,
  espruino: Espruino,
  choices: Choices,
  old?: Board,
): Promise<Board> {
  const { profile } = choices.entry;
  const found = old
    ? `This board has Espruino ${old.version}, which is too old for the games.`
    : "No Espruino answered on this board, as is usual for a new one.";
  const files = await espruino.files();
  if (!files) {
    byId("espruino").scrollIntoView({ block: "start" });
    throw new UserError(
      `${found} Give this page ${DOWNLOAD_NAME}, as step 4 says, then press Install again.`,
    );
  }
  const lost = old ? "but for the games' saves, which are put back" : "with any games and saves";
  const dropsBluetooth = choices.radios === "close" && espruino.chip.radios?.canDropBluetooth;
  await confirm(
    `${found} Espruino goes on first, and then the games. That erases all that is on the board, ${lost}${dropsBluetooth ? `. ${BLUETOOTH_OFF}` : ""}`,
    "erase the board and install",
  );
  if (old) await rescueSaves(old, profile);
  await (await import("./esptool.ts")).writeEspruino(await connection.freePort(), espruino.chip, files);
  say("Espruino is on the board. Waiting for it to start…");
  // Its first start is a slow one.
  const restarted = (): Promise<Board> => connection.reopen(profile);
  return restarted()
    .catch(restarted)
    .catch(() => {
      throw new UserError(
        "Espruino is on the board and is verified, but it has not answered yet. Unplug the board and plug it in again, wait ten seconds, then press Install again.",
      );
    });
}

async function describe(board: Board, addition: Addition, { radios, eraseSaves }: Choices): Promise<string> {
  const { image, staying } = addition;
  const dropsBluetooth =
    radios === "close" && board.chip?.radios?.canDropBluetooth && (await isBluetoothEnabled(board));
  return [
    `Found ${board.title} with Espruino ${board.version}`,
    `It gets ${listOf(image.games.map(({ title }) => title))}${staying.length ? `, and keeps ${listOf(staying)}` : ""}`,
    ...describeGoing(addition),
    ...(eraseSaves ? [] : ["All saves stay"]),
    ...(dropsBluetooth ? [BLUETOOTH_OFF] : []),
  ].join(". ");
}

/** `connect` gives the board, once it is known to be of the chosen kind. */
export async function installGames(
  connection: Connection,
  connect: () => Promise<Board>,
  choices: Choices,
): Promise<string> {
  const { entry } = choices;
  const espruino = Espruino.of(entry.profile.chip);
  let board: Board | undefined;
  let isAgreed = false;
  try {
    checkFirmwareForGames((board = await connect()));
  } catch (error) {
    if (!espruino || !isFailure(error, "noAnswer", "oldFirmware")) throw error;
    board = await putEspruinoOn(connection, espruino, choices, board);
    isAgreed = true;
  }

  const kept = await readKeptPanel(board, CATALOGUE.stockProfiles);
  const keepsPanel = kept?.base === entry.profile.name;
  const forPanel = keepsPanel ? await buildFor(kept) : undefined;
  if (keepsPanel && !forPanel)
    await confirm(
      'The board was set up for a screen that this site has no games for. "espruino-arcade flash" would keep that',
      "install for the usual screen",
    );
  const addition = await plan(board, forPanel ?? (await loadBuild(entry)), choices);
  if (!isAgreed) await confirm(await describe(board, addition, choices), "go ahead");
  const report = await putOn(board, addition.image, choices);
  return entry.profile.bus
    ? `${report} If the screen is white, mirrored or wrongly coloured, press Check the screen.`
    : report;
}
