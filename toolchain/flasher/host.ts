// What the command line or a web page does for the flasher, which never talks to a person itself.
import type { Save } from "../formats/saves/half.ts";

/** What the flasher is about to do, for its host to put into its own words. */
export type News = "switchingBluetoothOff" | "switchingBluetoothOn" | "recoveringSaves";

export interface Progress {
  start(totalBytes: number, sentBytes: number): void;
  increment(bytes: number, payload: { name: string }): void;
}

/** One board's saves, kept off that board for as long as work on it is unfinished. */
export interface SafetyCopy {
  recall(): Save[] | undefined;
  /** An earlier copy that differs must not be lost, but is never recalled again. */
  keep(saves: Save[]): void;
  forget(): void;
}

export interface Host {
  /** Rejects unless the user agrees to `action`, which is a phrase such as "erase them". */
  confirm(situation: string, action: string): Promise<void>;
  tell(news: News): void;
  warn(sentences: string): void;
  /** Gives the user a backup to keep. */
  backUp(saves: Save[]): void;
  copy: SafetyCopy;
  progress: Progress;
}
