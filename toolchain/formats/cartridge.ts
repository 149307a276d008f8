// A cartridge is one game's code, after a line that says what it is and what it needs. docs/architecture.md has the format.
import type { Buffer } from "buffer";
import * as FIELD from "../../src/shell/header-fields.const.ts";
import type { BuiltFile } from "./image.ts";

const CARTRIDGE_PREFIX = "arcade.game.";

export const cartridgeFile = (id: string): string => CARTRIDGE_PREFIX + id;
export const libraryFile = (name: string): string => `arcade.lib.${name}`;
/** The long strings of a cartridge or a library. A cartridge's start with its icon and its cover. */
export const dataFile = (idOrName: string): string => `arcade.data.${idOrName}`;

export const isCartridgeFile = (name: string): boolean => name.startsWith(CARTRIDGE_PREFIX);

export interface Header {
  /** In the Start menu, from 1 to 9. */
  place: number;
  title: string;
  id: string;
  interfaceVersion: string;
  /** Stands for the screen, the buttons and all else of the device that was compiled in. */
  deviceKey: string;
  saveId: string;
  saveVersion: number;
  /** As in its description. */
  kind?: string;
  fewest?: string;
  /** The file of code that it shares with other games, and that file's seal. */
  library?: { name: string; seal: string };
}

export function encodeHeader(header: Header): string {
  const fields: (string | number)[] = [];
  fields[FIELD.PLACE] = `//${header.place}`;
  fields[FIELD.TITLE] = header.title;
  fields[FIELD.ID] = header.id;
  fields[FIELD.INTERFACE] = header.interfaceVersion;
  fields[FIELD.DEVICE] = header.deviceKey;
  fields[FIELD.SAVE_ID] = header.saveId;
  fields[FIELD.SAVE_VERSION] = header.saveVersion;
  if (header.library) {
    fields[FIELD.LIBRARY] = header.library.name;
    fields[FIELD.LIBRARY_SEAL] = header.library.seal;
  }
  if (header.kind) fields[FIELD.KIND] = header.kind;
  if (header.fewest) fields[FIELD.FEWEST] = header.fewest;
  return `${fields.join()}\n`;
}

/** From the first `LONGEST_HEADER` bytes of a cartridge, or more. Undefined if they hold no header. */
export function decodeHeader(data: Buffer): Header | undefined {
  const [, line] = /^\/\/(\d,[ -~]+)\n/.exec(data.toString("latin1", 0, FIELD.LONGEST_HEADER)) ?? [];
  const fields = line?.split(",") ?? [];
  if (fields.length <= FIELD.INTERFACE) return undefined;
  return {
    place: Number(fields[FIELD.PLACE]),
    title: fields[FIELD.TITLE],
    id: fields[FIELD.ID],
    interfaceVersion: fields[FIELD.INTERFACE],
    deviceKey: fields[FIELD.DEVICE],
    saveId: fields[FIELD.SAVE_ID],
    saveVersion: Number(fields[FIELD.SAVE_VERSION]),
    kind: fields[FIELD.KIND] || undefined,
    fewest: fields[FIELD.FEWEST] || undefined,
    library: fields[FIELD.LIBRARY]
      ? { name: fields[FIELD.LIBRARY], seal: fields[FIELD.LIBRARY_SEAL] }
      : undefined,
  };
}

/** The games among these files. */
export const headersIn = (files: BuiltFile[]): Header[] =>
  files.flatMap(({ name, data }) => (isCartridgeFile(name) && decodeHeader(data)) || []);
