// A unit is what is compiled into one file of code: the shell, a library that games share, or a game's cartridge.
import { CHIPS } from "../../firmware/boards/chips.ts";
import { DISPLAYS } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import type { BuildFacts, Device } from "../../src/platform/build.ts";
import { cartridgeFile, dataFile, libraryFile, type Header } from "../formats/cartridge.ts";
import { crc32 } from "../formats/crc32.ts";
import { SHELL_DATA_FILE, SHELL_FILE, type Script } from "../formats/image.ts";
import type { Described } from "./bake/describe.ts";
import { describeDevice } from "./bake/device.ts";
import { interfaceOf, INTERFACE_VERSION, READ_FILE, type Residents } from "./interface.ts";
import { libraryModule, type GameSource } from "./read/game-list.ts";

/** All of a board that a game or a library depends on. Boards with the same target share their cartridges. */
export interface Target {
  device: Device;
  /** Whether long strings stay in flash. */
  leftInStorage: boolean;
  isTokenised: boolean;
}

export interface Unit extends Target {
  file: string;
  dataFile: string;
  /** The source of a module that imports all of the unit, and exports what other units use of it. */
  entry: string;
  /** What it imports from units that are already loaded when it runs. */
  residents: Residents;
  /** Only the shell knows the board. `aliases` gives the firmware's module for each name such as "#display". */
  board?: { profile: Profile; facts: BuildFacts["shell"]; aliases: Record<string, string> };
  /** Only a cartridge has these. */
  game?: { header: Header; isOwn: boolean; listing: string; library?: Compiled };
  /** The name of the function that cuts its strings out of the data file, and the source of a call that reads that. */
  cutter: string;
  readData: string;
}

export interface Compiled {
  /** Each character stands for one byte. */
  files: Record<string, string>;
  seal: string;
  script: Script;
  /** The name on the board of each export, and of every variable at the top level. */
  exports: Record<string, string>;
  variables: string[];
}

/** A library shares its scope with the cartridge that loads it, so their cutters need two names. */
export const CUTTERS = ["Z", "Y"];

export const targetOf = (profile: Profile): Target => ({
  device: describeDevice(profile),
  leftInStorage: !profile.runsFromRam,
  isTokenised: !!CHIPS[profile.chip].isTokenised,
});

const deviceKeyOf = (device: Device): string =>
  (crc32(Buffer.from(JSON.stringify(device))) >>> 0).toString(36).slice(-4);

export function shellUnit(profile: Profile, hardwareCheck: boolean): Unit {
  const target = targetOf(profile);
  const exported = Object.entries(interfaceOf(target.device)).map(
    ([module, names]) =>
      `export { ${Object.entries(names).map((pair) => pair.join(" as "))} } from "${module}";`,
  );
  return {
    ...target,
    file: SHELL_FILE,
    dataFile: SHELL_DATA_FILE,
    entry: [...exported, `import "src/shell/main.ts";`].join("\n"),
    residents: {},
    board: {
      profile,
      facts: { interfaceVersion: INTERFACE_VERSION, deviceKey: deviceKeyOf(target.device), hardwareCheck },
      aliases: {
        "#display": `firmware/displays/${DISPLAYS[profile.display].driver}.ts`,
        "#input": "firmware/input/index.ts",
        "#save-flash": "firmware/save-flash.ts",
        "#saves": "src/shell/saves/game-keys.ts",
        "#system": "firmware/system.ts",
      },
    },
    cutter: CUTTERS[0],
    readData: CHIPS[profile.chip].programPage
      ? `arcadeFiles["${SHELL_DATA_FILE}"]`
      : `require("Storage").read("${SHELL_DATA_FILE}")`,
  };
}

export function libraryUnit(name: string, target: Target): Unit {
  return {
    ...target,
    file: libraryFile(name),
    dataFile: dataFile(name),
    entry: `export * from "${libraryModule(name)}";`,
    residents: interfaceOf(target.device),
    cutter: CUTTERS[0],
    readData: `${READ_FILE}("${dataFile(name)}")`,
  };
}

export function cartridgeUnit(
  source: GameSource,
  described: Described,
  target: Target,
  library?: Compiled,
): Unit {
  const { id, folder, libraryName = "" } = source;
  const { place, title, saveId, saveVersion, options, hasDeals, kind, fewest, listing } = described;
  const header = {
    place,
    title,
    id,
    interfaceVersion: INTERFACE_VERSION,
    deviceKey: deviceKeyOf(target.device),
    saveId,
    saveVersion,
    kind,
    fewest,
    library: library && { name: libraryName, seal: library.seal },
  };
  return {
    ...target,
    file: cartridgeFile(id),
    dataFile: dataFile(id),
    entry: `import open from "${folder}index.ts"; export var cartridge = [open, ${JSON.stringify(JSON.stringify(options))}, ${hasDeals}];`,
    residents: {
      ...interfaceOf(target.device),
      ...(library && { [libraryModule(libraryName)]: library.exports }),
    },
    game: { header, isOwn: !!source.own, listing, library },
    cutter: CUTTERS[1],
    readData: `${READ_FILE}("${dataFile(id)}")`,
  };
}
