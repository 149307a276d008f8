// The player's picture. One small copy is kept for all boards, and each board's file is made from that.
import { Buffer } from "buffer";
import type { SavedFile } from "../../sim/workbench.ts";
import type { Format } from "../../toolchain/formats/picture.ts";
import { recall, remember } from "../store.ts";

const NAME = "picture";

/** For a browser that refuses to store it. */
let unstored: string | undefined;

const stored = (): string | null => unstored ?? recall(NAME);

export const hasOwnPicture = (): boolean => !!stored();

/** Returns whether the browser has stored it. */
export async function keepPicture(file: SavedFile): Promise<boolean> {
  const text = (await (await import("./pictures.ts")).smallCopy(file)).toString("base64");
  unstored = remember(NAME, text) ? undefined : text;
  return !unstored;
}

export async function ownPicture(format: Format): Promise<Buffer | undefined> {
  const text = stored();
  if (!text) return undefined;
  const file = { name: "The picture that this browser kept", data: Buffer.from(text, "base64") };
  return (await import("./pictures.ts")).convertPicture(file, format);
}
