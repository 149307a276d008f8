// What the installer's buttons do with a board. Each gives the sentence that reports its success.
import type { Buffer } from "buffer";
import type { Profile } from "../../firmware/boards/profile.ts";
import { fileStem } from "../../sim/live/session.ts";
import type { RadioChoice } from "../../toolchain/flasher/bluetooth.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import { findPanel, QUESTIONS } from "../../toolchain/flasher/find-panel.ts";
import type { News } from "../../toolchain/flasher/host.ts";
import { install } from "../../toolchain/flasher/install.ts";
import { asKept, readKeptPanel, withKeptPanel } from "../../toolchain/flasher/kept-panel.ts";
import { checkFirmwareForGames, warningsOfKeptFiles } from "../../toolchain/flasher/requirements.ts";
import { boardSaves, fitSaves, type SavesPlace } from "../../toolchain/flasher/saves.ts";
import { resume, start } from "../../toolchain/flasher/start.ts";
import { decodeBackup, encodeBackup, LARGEST_BACKUP_BYTES } from "../../toolchain/formats/saves/backup.ts";
import { PICTURE_FILE, type Image } from "../../toolchain/formats/image.ts";
import { canSuit, suitToPanel } from "../../toolchain/formats/setup.ts";
import { profileJson } from "../../toolchain/formats/profile/extend.ts";
import { isCalibration, type Save } from "../../toolchain/formats/saves/half.ts";
import type { SiteEntry } from "../../toolchain/formats/site.ts";
import { hasSaveFiles, readSaves } from "../../toolchain/formats/saves/stored.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { download } from "../files.ts";
import { CATALOGUE, chosenSet, loadBuild } from "../site/catalogue.ts";
import { safetyCopyOf } from "./safety-copy.ts";
import { ask, confirm, progressBar, say } from "./view.ts";

export interface Choices {
  entry: SiteEntry;
  skipsChecks: boolean;
  eraseSaves: boolean;
  radios: RadioChoice;
  /** The player's own, if it is to go on the board. */
  picture?: Buffer;
}

const { stockProfiles } = CATALOGUE;

const NEWS: Record<News, string> = {
  switchingBluetoothOff:
    "Bluetooth is switched off for good, which gives the games its RAM. To undo that, install again with “Switch Bluetooth back on” under More options.",
  switchingBluetoothOn: "Bluetooth is switched back on.",
  recoveringSaves: "The last install was cut short, so the saves are put back from the copy that it made.",
};

export async function checkBoard(board: Board): Promise<string> {
  checkFirmwareForGames(board);
  return `Found ${board.title} with Espruino ${board.version}. Press Install.`;
}

/** A page has no compiler. It can suit one of its builds to a panel of the same kind and shape, and otherwise gives undefined. */
async function imageFor(panel: Profile): Promise<Image | undefined> {
  const suitable = CATALOGUE.entries.filter(({ profile }) => canSuit(profile, panel));
  const entry = suitable.find(({ profile }) => profile.display === panel.display) ?? suitable.at(0);
  const build = entry && (await loadBuild(entry));
  return build && withKeptPanel(suitToPanel(build, panel), stockProfiles);
}

function downloadBackup(saves: Save[]): string {
  const name = `${fileStem()}.json`;
  download(name, encodeBackup(saves));
  return `The board's saves are in ${name}, with your downloads.`;
}

async function putOn(
  board: Board,
  built: Image,
  { entry, eraseSaves, skipsChecks, radios, picture }: Choices,
): Promise<string> {
  const files = built.files.map((file) =>
    picture && file.name === PICTURE_FILE ? { name: file.name, data: picture } : file,
  );
  const image = { ...built, files };
  say("Looking at what is on the board…");
  const told: string[] = [];
  function tell(news: News): void {
    told.push(NEWS[news]);
    say(news === "recoveringSaves" ? NEWS[news] : `${NEWS[news]} The board is restarting…`);
  }
  await install(
    board,
    image,
    { eraseSaves, radios, force: skipsChecks },
    {
      confirm,
      tell,
      warn: (sentences) => {
        told.push(sentences);
        say(sentences);
      },
      backUp: (saves) => told.push(downloadBackup(saves)),
      copy: safetyCopyOf(board, entry.profile.name),
      progress: progressBar(),
    },
  );
  const warnings = await warningsOfKeptFiles(board, image);
  say("Starting the games…");
  await start(board, image.manifest);
  return ["The games are installed, verified and started.", ...told, ...warnings].join(" ");
}

export async function installGames(board: Board, choices: Choices): Promise<string> {
  const { entry } = choices;
  await checkBoard(board);
  const kept = await readKeptPanel(board, stockProfiles);
  const keepsPanel = kept?.base === entry.profile.name;
  const forPanel = keepsPanel ? await imageFor(kept) : undefined;
  if (keepsPanel && !forPanel)
    await confirm(
      'The board was set up for a screen that this site has no games for. "espruino-arcade flash" would keep that',
      "install for the usual screen",
    );
  const report = await putOn(board, forPanel ?? (await loadBuild(entry)), choices);
  const leftOut = entry.sets?.find((set) => set !== chosenSet(entry))?.titles.join(", ");
  return [
    report,
    leftOut &&
      `The board has no room for ${leftOut} beside these. To swap them in, choose them above and press Install.`,
    entry.profile.bus && "If the screen is white, mirrored or wrongly coloured, press Check the screen.",
  ]
    .filter(Boolean)
    .join(" ");
}

export async function checkScreen(board: Board, choices: Choices): Promise<string> {
  await checkBoard(board);
  say("Look at the board's screen, and answer each question.");
  await board.prompt.restart("reset()");
  try {
    const found = await findPanel(board.prompt, choices.entry.profile, (question) =>
      ask(QUESTIONS[question].text, QUESTIONS[question].answers),
    );
    const panel = asKept(found, stockProfiles);
    const image = await imageFor(panel);
    if (image)
      return `${await putOn(board, image, choices)} The board keeps these answers for the next install.`;
    download("my-panel.json", JSON.stringify(profileJson(panel, stockProfiles), null, 2));
    throw new UserError(
      'This site has no games for a screen of that size or turn. Your answers are in my-panel.json, with your downloads. Run "espruino-arcade flash --board my-panel.json" to build the games for it.',
    );
  } catch (error) {
    // The first error is the one to report, even if the board has gone.
    await resume(board).catch(() => {});
    throw error;
  }
}

const placeOf = (board: Board, { entry }: Choices): SavesPlace =>
  boardSaves(board, safetyCopyOf(board, entry.profile.name));

export async function backUp(board: Board, choices: Choices): Promise<string> {
  const files = await placeOf(board, choices).read();
  const saves = readSaves(files);
  if (!hasSaveFiles(files))
    throw new UserError("This board has no saves. Check that it is the one you play on.");
  if (!saves)
    throw new UserError(
      "The board's saves are damaged or come from a newer version. Restore a backup over them.",
    );
  return downloadBackup(saves);
}

export async function readBackup(file: File): Promise<Save[]> {
  // A file that is too large to be a backup is refused like any other that is none.
  const text = file.size > LARGEST_BACKUP_BYTES ? "" : await file.text();
  return decodeBackup(text, file.name).filter((save) => !isCalibration(save));
}

export async function restore(board: Board, choices: Choices, backup: Save[]): Promise<string> {
  const place = placeOf(board, choices);
  const room = await place.survey();
  const wanted = [...backup, ...(readSaves(await place.read()) ?? []).filter(isCalibration)];
  const saves = await fitSaves(wanted, room, "All of them stay in your backup", confirm);
  say("Writing the saves…");
  await place.replace(saves, room.chip);
  return `The backup's saves are on the board${saves.length < wanted.length ? ", except those that did not fit" : ""}.`;
}
