// A panel that has been found is kept in the board's record, as the JSON of a profile.
import type { Profile } from "../../firmware/boards/profile.ts";
import { decodeBoardRecord, RECORD_FILE } from "../formats/board-record.ts";
import type { Image } from "../formats/image.ts";
import { checkWiring } from "../formats/profile/check-wiring.ts";
import { extendProfile, profileJson } from "../formats/profile/extend.ts";
import type { Board } from "./board.ts";

const NAME = "my-panel";

/** The profile as it will be when it is read back, with all of a profile's checks passed. */
export const asKept = (found: Profile, stock: Profile[]): Profile =>
  checkWiring(extendProfile(profileJson(found, stock), NAME, stock));

export function withKeptPanel<Kind extends Image>(image: Kind, stock: Profile[]): Kind {
  return {
    ...image,
    manifest: { ...image.manifest, keptProfile: JSON.stringify(profileJson(image.profile, stock)) },
  };
}

/** Undefined if the board has none, or one that this release cannot read. */
export async function readKeptPanel({ storage }: Board, stock: Profile[]): Promise<Profile | undefined> {
  const { profile } = decodeBoardRecord(await storage.read(RECORD_FILE));
  try {
    return checkWiring(extendProfile(JSON.parse(profile ?? ""), NAME, stock));
  } catch {
    return undefined;
  }
}
