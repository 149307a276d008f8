// A build as a folder for the Bangle.js App Loader's apps/.
import sharp from "sharp";
import { CHIPS } from "../../../firmware/boards/chips.ts";
import { APP, DATA_FILES, ICON_FILE, ICON_SIZE, iconRgba, INFO_FILE } from "./bangle-app.ts";
import { type BuiltFile } from "../../formats/image.ts";

const PICTURE_ICON = "app.png";
const EVALUATED_ICON = "app-icon.js";
const README = "README.md";
const DESCRIPTION = "Three kinds of Tetris, a sliding puzzle and Link, played by touch.";

const README_TEXT = `# ${APP.name}

${DESCRIPTION}

Tap a row of a menu to choose it, and drag to scroll. Each game's menu has a page of its controls.

The button pauses a game and goes back from a menu. From the list of games it returns to the clock. A game that you
leave is saved. An update keeps your saves, and removing the app erases them.
`;

/** The App Loader translates, minifies and tokenises what it fetches from a `.js` address, and nothing else. */
const addressOf = (name: string): string => name.replace(/\.js$/, "");
const entryOf = ({ name }: BuiltFile): object => ({ name, url: addressOf(name) });

function metadata(files: BuiltFile[]): object {
  return {
    ...APP,
    author: "espruino-arcade",
    description: DESCRIPTION,
    icon: PICTURE_ICON,
    readme: README,
    supports: ["BANGLEJS2"],
    requires_firmware: `2v${CHIPS.BANGLEJS2.oldestFirmware}`,
    allow_emulator: true,
    storage: [
      ...files.filter(({ keepExisting }) => !keepExisting).map(entryOf),
      { name: ICON_FILE, url: EVALUATED_ICON, evaluate: true },
    ],
    // A data file is uploaded only to a watch that has none of that name.
    data: [
      ...files.filter(({ keepExisting }) => keepExisting).map(entryOf),
      ...DATA_FILES.map((name) => ({ name })),
    ],
  };
}

export async function appLoaderFiles(built: BuiltFile[]): Promise<BuiltFile[]> {
  // The App Loader writes the `.info` file itself.
  const uploaded = built.filter(({ name }) => name !== ICON_FILE && name !== INFO_FILE);
  const icon = built.find(({ name }) => name === ICON_FILE)?.data.toString("base64");
  const raw = { width: ICON_SIZE, height: ICON_SIZE, channels: 4 } as const;
  const texts = {
    "metadata.json": JSON.stringify(metadata(uploaded), undefined, 2) + "\n",
    [EVALUATED_ICON]: `atob("${icon}")\n`,
    [README]: README_TEXT,
    ChangeLog: `${APP.version}: Built with espruino-arcade\n`,
  };
  return [
    ...uploaded.map(({ name, data }) => ({ name: addressOf(name), data })),
    ...Object.entries(texts).map(([name, text]) => ({ name, data: Buffer.from(text) })),
    { name: PICTURE_ICON, data: await sharp(iconRgba(), { raw }).png().toBuffer() },
  ];
}
