// What `site` writes for the page to read: a catalogue of boards, and one JSON file for each build.
import { Buffer } from "buffer";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Build, BuiltFile } from "./image.ts";
import type { Format } from "./picture.ts";

/** What the key legend needs to know of a game. */
export interface GameKeys {
  isTetris: boolean;
  /** The names of what X and Y do. */
  actions: string[];
}

/** The games of one build. */
export interface GameSet {
  titles: string[];
  keys: GameKeys[];
  takesPictures: boolean;
  /** As `--games` would give them. */
  games?: string;
  /** Where the build is, from the page. */
  path: string;
}

export interface SiteEntry extends GameSet {
  profile: Profile;
  /** For a board that cannot hold all the games at once. The first set is the entry's own. */
  sets?: GameSet[];
  /** Such a build is not offered as a board. It serves when the guided check finds its panel. */
  isForPanel?: boolean;
}

export interface Catalogue {
  version: string;
  /** As `--games` would give them. */
  games?: string;
  firstBoard: string;
  entries: SiteEntry[];
  stockProfiles: Profile[];
}

export interface SiteBuild extends Build {
  /** What a player's picture is turned into. Missing if no game shows one. */
  pictureFormat?: Format;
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
