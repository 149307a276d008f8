// Puts an image together from games that are already compiled. A game's files are the same whatever is beside them.
import { Buffer } from "buffer";
import { cartridgeFile, dataFile, headersIn, libraryFile, type Header } from "./cartridge.ts";
import { PICTURE_FILE, totalSize, type BuiltFile } from "./image.ts";
import type { SiteBuild } from "./site.ts";

/** A watch's entry in its list of apps, which names the app's files. */
const [INFO_FILE, ICON_FILE] = ["arcade.info", "arcade.img"];

/** A game may have no data file, and so may its library. */
export const fileNamesOf = ({ id, library }: Header): string[] => [
  ...(library ? [libraryFile(library.name), dataFile(library.name)] : []),
  cartridgeFile(id),
  dataFile(id),
];

function withFilesListed(files: BuiltFile[]): BuiltFile[] {
  const names = new Set([INFO_FILE, ICON_FILE, ...files.map(({ name }) => name)]);
  const listing = ({ name, data }: BuiltFile): BuiltFile => ({
    name,
    data: Buffer.from(JSON.stringify({ ...JSON.parse(data.toString()), files: [...names].join() })),
  });
  return files.map((file) => (file.name === INFO_FILE ? listing(file) : file));
}

/** The build with only these of its games. `kept` are the files of other games, which a board has already. */
export function withGames(build: SiteBuild, ids: string[], kept: BuiltFile[] = []): SiteBuild {
  const headers = headersIn(build.files);
  const games = build.games.filter(({ id }) => ids.includes(id));
  const wanted = headers.filter(({ id }) => ids.includes(id)).flatMap(fileNamesOf);
  if (games.some(({ showsPicture }) => showsPicture)) wanted.push(PICTURE_FILE);
  const optional = [PICTURE_FILE, ...headers.flatMap(fileNamesOf)];
  const own = build.files.filter(({ name }) => wanted.includes(name) || !optional.includes(name));
  const files = withFilesListed([...new Map([...kept, ...own].map((file) => [file.name, file])).values()]);
  const roleOf = ({ name }: BuiltFile) => [name, build.manifest.roles[name] ?? "program"] as const;
  const roles = { [PICTURE_FILE]: "player" as const, ...Object.fromEntries(files.map(roleOf)) };
  return { ...build, games, files, manifest: { ...build.manifest, roles, leftOut: [] } };
}

/** What counts against the board's room. The picture and what starts the program have room of their own. */
export const programBytes = ({ files, manifest }: SiteBuild): number =>
  totalSize(
    files.filter(({ name }) => name !== ICON_FILE && ["program", "starter"].includes(manifest.roles[name])),
  );

export const fits = (build: SiteBuild): boolean => programBytes(build) <= build.roomBytes;
