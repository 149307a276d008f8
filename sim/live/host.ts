// What Node or a web page does for a session.
import type { Buffer } from "buffer";
import type { Keeper } from "../flash.ts";
import type { Picture } from "../picture.ts";
import type { Font } from "../read-text.ts";
import type { NewRealm } from "../realm.ts";
import type { Film } from "./film.ts";

export interface SessionHost {
  /** Of espruino-arcade. */
  version: string;
  /** The firmware's, by which the shortcuts read the screen. */
  font: Font;
  newRealm: NewRealm;
  /** Takes what a game gives to `trace`. */
  print(line: string): void;
  encodePng(picture: Picture): Promise<Buffer>;
  encodeGif(film: Film): Promise<Buffer>;
}

/** Keeps the player's files of one board. Its `write` never throws, since the firmware calls it. */
export interface SavesFile extends Keeper {
  close(): void;
  /** Lets the next write replace stored saves that could not be read. */
  allowReplacing?(): void;
  /** Why new saves are not being kept, for as long as that is so. */
  trouble?: string;
  /** Told each change of `trouble`, so it gets undefined once all is well again. */
  onTrouble?: (message: string | undefined) => void;
}

export interface Saves {
  file: SavesFile;
  /** A sentence for the player. */
  where: string;
}
