// Says what to do about a failure on the page, where the flasher's own advice is for a command line.
import { CHIPS } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { Failure, type FailureKind } from "../../toolchain/flasher/failure.ts";
import { reasonOf } from "../../toolchain/user-error.ts";

/** `again` is "press Install again", or the like. */
function stepsFor(again: string, isBlankAtFirst: boolean): Record<FailureKind, string> {
  return {
    noAnswer: isBlankAtFirst
      ? `A new board needs Espruino first, which Install puts on it. If it has Espruino, close the Espruino IDE, then ${again}.`
      : `Check that you chose the right device and close the Espruino IDE if it is open, then ${again}.`,
    lost: `Reconnect the board, then ${again}.`,
    silent: `Check its cable and power, then ${again}.`,
    oldFirmware: isBlankAtFirst
      ? "Press Install, which updates it."
      : `Back up its saves if it has any, update its firmware as espruino.com describes, then ${again}.`,
    wrongChip: `Choose your own board above, then ${again}.`,
    tooLittleRam: "To install it as it is, skip the checks under More options.",
    storageFull: `Erase files that you can spare in the Espruino IDE, then ${again}.`,
    pictureTooLarge: `Close the installer and press Use a picture, tick Picture here, then ${again}.`,
    tooManyGames: `Untick a game, then ${again}.`,
    cannotCompact: `Charge it if it has a battery, switch it off and on, then ${again}.`,
    arrivedDamaged: `Try another cable or port, then ${again}.`,
    stopped: `Check that you chose the right board, and check its wiring, then ${again}.`,
    noLog: "Install the games first.",
  };
}

/** `button` names what the person pressed. */
export function explain(error: unknown, button: string, { chip }: Profile): string {
  if (!(error instanceof Failure)) return reasonOf(error);
  return `${error.situation} ${stepsFor(`press ${button} again`, !!CHIPS[chip].installation)[error.kind]}`;
}
