// What `site` writes for the page to read: a catalogue of boards, and one JSON file for each build.
import { Buffer } from "buffer";
import type { ChipName } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Build, BuiltFile } from "./image.ts";
import type { Format } from "./picture.ts";

/** What the key legend needs to know of a game. */
export interface GameKeys {
  isTetris: boolean;
  /** The names of what X and Y do. */
  actions: string[];
}

export interface SiteGame extends GameKeys {
  id: string;
  title: string;
  showsPicture: boolean;
  /** Whether the board gets it unless the visitor chooses otherwise. */
  isUsual: boolean;
}

export interface SiteEntry {
  profile: Profile;
  /** Where the build is, from the page. */
  path: string;
  /** Such a build is not offered as a board. It serves when the guided check finds its panel. */
  isForPanel?: boolean;
}

export interface Catalogue {
  version: string;
  interfaceVersion: string;
  /** Each game as `--games` would give it, by its id, if that is not the id itself. */
  folders: Record<string, string>;
  firstBoard: string;
  entries: SiteEntry[];
  stockProfiles: Profile[];
  /** Where Espruino is for each chip, and its licence notice, if the publisher has included it. */
  firmware?: { archives: Partial<Record<ChipName, string>>; notice: string };
}

/** It has all the site's games, which may be more than the board holds at once. game-choice.ts picks from them. */
export interface SiteBuild extends Build {
  games: SiteGame[];
  /** What the board has for the shell and the games. */
  roomBytes: number;
  /** What a player's picture is turned into. */
  pictureFormat: Format;
}

/** A service worker looks after only the folder that it lies in, so this lies beside the page. */
export const WORKER_FILE = "arcade-worker.js";

/** What the service worker knows of its version of the site. */
export interface Offline {
  version: string;
  /** Of all files but the page. */
  paths: string[];
  /** The page's script, by which the page is known to be of this version. */
  script: string;
}

/** The page needs no source maps, and nobody needs the paths of the author's machine. */
export function encodeSiteBuild({ scripts, files, ...rest }: SiteBuild): string {
  const probed = Object.entries(scripts).flatMap(([seal, { probed }]) =>
    probed ? [[seal, { sourceMap: "", origins: [], probed }]] : [],
  );
  return JSON.stringify({
    ...rest,
    files: files.map((file) => ({ ...file, data: file.data.toString("base64") })),
    scripts: Object.fromEntries(probed),
    ownGames: [],
    warnings: [],
  });
}

export function decodeSiteBuild(text: string): SiteBuild {
  const build = JSON.parse(text) as Omit<SiteBuild, "files"> & {
    files: (Omit<BuiltFile, "data"> & { data: string })[];
  };
  return {
    ...build,
    files: build.files.map((file) => ({ ...file, data: Buffer.from(file.data, "base64") })),
  };
}
