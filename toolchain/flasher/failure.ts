import { UserError } from "../user-error.ts";

export type FailureKind =
  | "noAnswer"
  | "lost"
  | "silent"
  | "oldFirmware"
  | "wrongChip"
  | "tooLittleRam"
  | "storageFull"
  | "pictureTooLarge"
  | "tooManyGames"
  | "cannotCompact"
  | "arrivedDamaged"
  | "stopped"
  | "noLog";

/** Its message ends in the next step at a command line. A web page takes the `situation`, and has its own step for each `kind`. */
export class Failure extends UserError {
  constructor(
    readonly kind: FailureKind,
    readonly situation: string,
    step: string,
  ) {
    super(`${situation} ${step}`);
  }
}
