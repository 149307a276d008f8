// A build as a folder for the Bangle.js App Loader's apps/.
import sharp from "sharp";
import { CHIPS } from "../../../firmware/boards/chips.ts";
import type { Build, BuiltFile } from "../../formats/image.ts";
import { ourGames } from "../read/game-list.ts";
import { encodeIcon, ICON_SIZE } from "./app-icon.ts";
import { ARCADE, iconFile, identityOf, infoFile, type App } from "./bangle-app.ts";
import type { Contents } from "./choose.ts";
import { appOf, ownAppFiles } from "./own-app.ts";

const PICTURE_ICON = "app.png";
const EVALUATED_ICON = "app-icon.js";
const README = "README.md";

interface Listing extends App {
  author: string;
  text: string;
  hasOneGame: boolean;
}

function usualText({ cartridges }: Contents): string {
  const isArcade = cartridges.length === ourGames().length && !cartridges.some(({ source }) => source.own);
  if (isArcade) return "Three kinds of Tetris, a sliding puzzle and Link, played by touch.";
  const titles = new Intl.ListFormat("en-GB").format(cartridges.map(({ title }) => title));
  return `${titles}, ${cartridges.length > 1 ? "games that are" : "a game that is"} played by touch.`;
}

/** The App Loader reads a description and a README as Markdown, which may hold HTML. */
const asMarkdown = (text: string): string =>
  text.replace(/[&<>\\`*_[\]#~|]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const readmeOf = ({ name, text, hasOneGame }: Listing): string => `# ${asMarkdown(name)}

${asMarkdown(text)}

Tap a row of a menu to choose it, and drag to scroll. A game's menu has a page of its controls.

The button pauses a game and goes back from a menu. ${hasOneGame ? "Quit" : "From the list of games it"} returns to the clock.
A game that you leave is saved. An update keeps your saves, and removing the app erases them.
`;

/** The App Loader translates, minifies and tokenises what it fetches from a `.js` address, and nothing else. */
const addressOf = (name: string): string => name.replace(/\.js$/, "");
const entryOf = ({ name }: BuiltFile): object => ({ name, url: addressOf(name) });

function metadata(app: Listing, files: BuiltFile[]): object {
  return {
    ...identityOf(app),
    author: app.author,
    description: asMarkdown(app.text),
    icon: PICTURE_ICON,
    readme: README,
    supports: ["BANGLEJS2"],
    requires_firmware: `2v${CHIPS.BANGLEJS2.oldestFirmware}`,
    allow_emulator: true,
    storage: [
      ...files.filter(({ keepExisting }) => !keepExisting).map(entryOf),
      { name: iconFile(app), url: EVALUATED_ICON, evaluate: true },
    ],
    // A data file is uploaded only to a watch that has none of that name.
    data: [
      ...files.filter(({ keepExisting }) => keepExisting).map(entryOf),
      ...app.saveFiles.map((name) => ({ name })),
    ],
  };
}

async function folderOf(app: Listing, files: BuiltFile[]): Promise<BuiltFile[]> {
  // The App Loader writes the `.info` file itself.
  const uploaded = files.filter(({ name }) => name !== iconFile(app) && name !== infoFile(app));
  const raw = { width: ICON_SIZE, height: ICON_SIZE, channels: 4 } as const;
  const texts = {
    "metadata.json": JSON.stringify(metadata(app, uploaded), undefined, 2) + "\n",
    [EVALUATED_ICON]: `atob("${encodeIcon(app.icon).toString("base64")}")\n`,
    [README]: readmeOf(app),
    ChangeLog: `${app.version}: Built with espruino-arcade\n`,
  };
  return [
    ...uploaded.map(({ name, data }) => ({ name: addressOf(name), data })),
    ...Object.entries(texts).map(([name, text]) => ({ name, data: Buffer.from(text) })),
    { name: PICTURE_ICON, data: await sharp(app.icon, { raw }).png().toBuffer() },
  ];
}

/** A build with games of an author's own is the app of the first of them. `files` is what a watch then holds. */
export async function appLoaderApp(
  contents: Contents,
  build: Build,
): Promise<{ id: string; files: BuiltFile[]; folder: BuiltFile[] }> {
  const game = contents.cartridges.find(({ source }) => source.own);
  const app = game ? await appOf(game) : ARCADE;
  const files = game ? ownAppFiles(app, contents, build) : build.files;
  const listing = {
    ...app,
    author: game?.app.author?.replace(/[<>]/g, "") || "espruino-arcade",
    text: game?.app.text || usualText(contents),
    hasOneGame: !!game && contents.cartridges.length === 1,
  };
  return { id: app.id, files, folder: await folderOf(listing, files) };
}
