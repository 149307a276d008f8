// Turns Arcade's files into an author's own Bangle.js app, which has no file in common with any other.
import { join } from "node:path";
import { cartridgeFile, dataFile } from "../../formats/cartridge.ts";
import { SHELL_FILE, type Build, type BuiltFile } from "../../formats/image.ts";
import { withSetup } from "../../formats/setup.ts";
import { UserError } from "../../user-error.ts";
import { faultOfName, nameOf } from "../read/game-list.ts";
import type { Cartridge } from "../workshop.ts";
import { letterIcon, readIcon } from "./app-icon.ts";
import { ARCADE, bangleAppFiles, iconFile, infoFile, startFile, type App } from "./bangle-app.ts";
import type { Contents } from "./choose.ts";

const logFile = (id: string): string => `${id}.log`;
const shellFile = (id: string): string => `${id}.shell`;

function faultOf(id: string, version: string): string | undefined {
  const fault = id === ARCADE.id ? "that is Arcade's own" : faultOfName(id);
  if (fault)
    return `${JSON.stringify(id)} cannot be an app's id: ${fault}. Give another, as in app: { id: "my-game" }`;
  return /^\d+\.\d+$/.test(version) ? undefined : `The app's version must have two parts, such as "0.01"`;
}

export async function appOf({ source, title, app }: Cartridge): Promise<App> {
  const { folder } = source.own ?? source;
  const { id = nameOf(source.id), version = "0.01", icon } = app;
  const fault = faultOf(id, version);
  if (fault) throw new UserError(`${join(folder, "description.const.ts")}: ${fault}.`);
  return {
    id,
    // The App Loader shows a name in its page as it is.
    name: title.replace(/[<>]/g, "").trim() || id,
    version,
    icon: await (icon ? readIcon(join(folder, icon)) : letterIcon(title)),
    saveFiles: [0, 1].map((half) => `${logFile(id)}.${half}`),
  };
}

/** An app's id and a game's would not both fit the 28 characters of a name, so the games go by numbers. */
function storedName(name: string, { id }: App, gameIds: string[]): string {
  if (name === SHELL_FILE) return shellFile(id);
  const fileOf = [cartridgeFile, dataFile].find((each) => gameIds.some((game) => each(game) === name));
  const short = fileOf ? fileOf(String(gameIds.findIndex((game) => fileOf(game) === name))) : name;
  return id + short.slice(ARCADE.id.length);
}

/** The code is the same as Arcade's. The app's first file tells the shell the new names, which firmware/files.ts reads. */
export function ownAppFiles(app: App, { cartridges }: Contents, build: Build): BuiltFile[] {
  const gameIds = cartridges.map(({ source }) => source.id);
  const setup = { isOwnApp: true, ...(gameIds.length === 1 && { start: gameIds[0] }) };
  const program = withSetup(build, setup).files.filter(
    ({ name }) => name !== iconFile(ARCADE) && name !== infoFile(ARCADE),
  );
  const names = Object.fromEntries(program.map(({ name }) => [name, storedName(name, app, gameIds)]));
  const arcadeApp = JSON.stringify({ files: names, log: logFile(app.id) });
  const starter = `global.arcadeApp=${arcadeApp};eval(require("Storage").read("${shellFile(app.id)}"))`;
  const files = [
    ...program.map((file) => ({ ...file, name: names[file.name] })),
    { name: startFile(app), data: Buffer.from(starter) },
  ];
  return [...files, ...bangleAppFiles(app, files)];
}
