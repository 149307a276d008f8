// What the installer's other buttons do with a board. Each gives the sentence that reports its success.
import { restoreSaves, savesToBackUp } from "../../toolchain/flasher/backup.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import { checkScreen } from "../../toolchain/flasher/check-screen.ts";
import { examine } from "../../toolchain/flasher/doctor.ts";
import { checkFirmwareForGames } from "../../toolchain/flasher/requirements.ts";
import { boardSaves, type SavesPlace } from "../../toolchain/flasher/saves.ts";
import { profileJson } from "../../toolchain/formats/profile/extend.ts";
import { decodeBackup, LARGEST_BACKUP_BYTES } from "../../toolchain/formats/saves/backup.ts";
import type { Save } from "../../toolchain/formats/saves/half.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { download } from "../files.ts";
import { CATALOGUE } from "../site/catalogue.ts";
import { buildFor, describeGoing, plan, putOn, type Choices } from "./put-on.ts";
import { downloadBackup, safetyCopyOf } from "./safety-copy.ts";
import { ask, confirm, say, showDiagnosis } from "./view.ts";

const { stockProfiles } = CATALOGUE;

export function findScreen(board: Board, choices: Choices): Promise<string> {
  checkFirmwareForGames(board);
  say("Look at the board's screen, and answer each question.");
  return checkScreen(board, choices.entry.profile, stockProfiles, ask, async (panel) => {
    const build = await buildFor(panel);
    if (!build) {
      download("my-panel.json", JSON.stringify(profileJson(panel, stockProfiles), null, 2));
      throw new UserError(
        'This site has no games for a screen of that size or turn. Your answers are in my-panel.json, with your downloads. Run "espruino-arcade flash --board my-panel.json" to build the games for it.',
      );
    }
    const addition = await plan(board, build, choices);
    if (addition.going.length)
      await confirm(
        ["The games are now installed for this screen", ...describeGoing(addition)].join(". "),
        "go ahead",
      );
    return `${await putOn(board, addition.image, choices)} The board keeps these answers for the next install.`;
  });
}

export async function diagnose(board: Board): Promise<string> {
  say("Examining the board…");
  showDiagnosis(await examine(board, stockProfiles, CATALOGUE.version, CATALOGUE.interfaceVersion));
  return "The report is ready, and nothing on the board has changed.";
}

const placeOf = (board: Board, { entry }: Choices): SavesPlace =>
  boardSaves(board, safetyCopyOf(board, entry.profile.name));

export async function backUp(board: Board, choices: Choices): Promise<string> {
  return downloadBackup(await savesToBackUp(placeOf(board, choices)), choices.entry.profile.name);
}

export async function readBackup(file: File): Promise<Save[]> {
  // A file that is too large to be a backup is refused like any other that is none.
  return decodeBackup(file.size > LARGEST_BACKUP_BYTES ? "" : await file.text(), file.name);
}

export async function restore(board: Board, choices: Choices, backup: Save[]): Promise<string> {
  say("Restoring the saves…");
  const { leftOut } = await restoreSaves(placeOf(board, choices), backup, "your backup", confirm);
  return `The backup's saves are on the board${leftOut ? ", except those that did not fit" : ""}.`;
}
