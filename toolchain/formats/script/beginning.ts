// The head of a recorded game: the player's files, and the `begin` step, which names the build and the seed.
import { Buffer } from "buffer";
import { zlibSync } from "fflate";
import { UserError } from "../../user-error.ts";
import type { StoredFiles } from "../storage-file.ts";

export interface Beginning {
  board?: string;
  start?: string;
  set?: string[];
  games?: string;
  hardwareCheck?: boolean;
  seed?: number;
}

const TYPES: Record<keyof Beginning, string> = {
  board: "string",
  start: "string",
  set: "list",
  games: "string",
  hardwareCheck: "boolean",
  seed: "number",
};

/** The start of a recording's first line. */
export const versionLine = (version: string): string => `# Played in espruino-arcade ${version}.`;

export const versionOfRecording = (line: string): string | undefined =>
  /^\s*# Played in espruino-arcade (\d[\w.-]{0,30})\.(\s|$)/.exec(line)?.[1];

export function fileLines(files: StoredFiles): string[] {
  return [...files].flatMap(([name, data]) => {
    const text = Buffer.from(zlibSync(data)).toString("base64");
    return (text.match(/.{1,100}/g) ?? []).map((part) => `file ${name} ${part}`);
  });
}

/** Any other property of `options` is left out. */
export function beginLine(options: Beginning): string {
  return `begin ${JSON.stringify(options, Object.keys(TYPES))}`;
}

export function parseBeginning(text: string): Beginning {
  const types: Record<string, string> = TYPES;
  try {
    const options: unknown = JSON.parse(text);
    const fits = ([name, value]: [string, unknown]): boolean =>
      types[name] === "list"
        ? Array.isArray(value) && value.every((item) => typeof item === "string")
        : typeof value === types[name];
    if (options instanceof Object && Object.entries(options).every(fits)) return options;
  } catch {
    // Text that is not JSON gets the same error as JSON of the wrong shape.
  }
  const example = '{"board":"pixljs","seed":1}';
  throw new UserError(`write "begin" with some of ${Object.keys(TYPES).join(", ")}, as in begin ${example}.`);
}
