// The `begin` step of a recorded game, which names the build and the seed.
import { UserError } from "../../user-error.ts";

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
