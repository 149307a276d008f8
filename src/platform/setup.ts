/** What is chosen when a board is flashed, and read when it boots. None of it needs a compiler. */
export interface Setup {
  /** The bytes in which two panels of one kind and shape differ. firmware/boards/orientation.ts gives them. */
  panel?: number[];
  keepsRadios?: boolean;
  /** On a watch: this is an author's app, which lies beside Arcade with files of its own. */
  isOwnApp?: boolean;
  /** The id of the game to boot into, with the deal and the settings that `--set` gives it. */
  start?: string;
  deal?: number;
  choices?: [option: number, choice: number][];
}
