// What makes the program an app in Bangle.js's launcher.
import type { BuiltFile } from "../../formats/image.ts";
import { RELEASED_FILES, WATCH_HALF_FILES } from "../../formats/saves/stored.ts";
import { VERSION } from "../../paths.ts";
import { ARCADE_ICON, encodeIcon, type Icon } from "./app-icon.ts";

export interface App {
  /** The name of each of its files starts with this. */
  id: string;
  name: string;
  version: string;
  icon: Icon;
  /** The files that the watch makes, which go when the app is removed. */
  saveFiles: string[];
}

const [major, minor, patch] = VERSION.split(".").map((part) => parseInt(part));

export const ARCADE: App = {
  id: "arcade",
  name: "Arcade",
  // The App Loader's versions have two parts.
  version: `${major}.${String(minor * 100 + patch).padStart(2, "0")}`,
  icon: ARCADE_ICON,
  // The App Loader erases the data files that an update no longer lists, so those of release 1 stay listed.
  saveFiles: [...WATCH_HALF_FILES, ...RELEASED_FILES],
};

export const startFile = ({ id }: App): string => `${id}.app.js`;
export const iconFile = ({ id }: App): string => `${id}.img`;
export const infoFile = ({ id }: App): string => `${id}.info`;

/** What the launcher and the App Loader both know the app by. */
export const identityOf = ({ id, name, version }: App): object => ({ id, name, version, tags: "game" });

/** The `.info` file comes last: the launcher lists an app only once that is there. */
export function bangleAppFiles(app: App, others: BuiltFile[]): BuiltFile[] {
  const info = {
    ...identityOf(app),
    src: startFile(app),
    icon: iconFile(app),
    files: [infoFile(app), iconFile(app), ...others.map(({ name }) => name)].join(","),
    data: app.saveFiles.join(","),
  };
  return [
    { name: iconFile(app), data: encodeIcon(app.icon) },
    { name: infoFile(app), data: Buffer.from(JSON.stringify(info)) },
  ];
}
