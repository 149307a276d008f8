// The head of a recorded game: `file` steps carry the player's files, and `begin` names the build and the seed.
import { deflateSync, inflateSync } from "node:zlib";
import type { SimulatorOptions } from "../../../cli/options.ts";
import { PLAYERS_FILES } from "../../../sim/flash.ts";
import type { StoredFiles } from "../../../cli/storage-file.ts";
import { UserError } from "../../user-error.ts";

const TYPES = { board: "string", start: "string", games: "string", hardwareCheck: "boolean", seed: "number" };
const LARGEST_FILE_BYTES = 1_000_000;

export type Beginning = Pick<SimulatorOptions, keyof typeof TYPES>;

export function writeBeginning(options: SimulatorOptions, files: StoredFiles): string[] {
  const fileLines = [...files].flatMap(([name, data]) => {
    const parts =
      deflateSync(data)
        .toString("base64")
        .match(/.{1,100}/g) ?? [];
    return parts.map((part) => `file ${name} ${part}`);
  });
  return [...fileLines, `begin ${JSON.stringify(options, Object.keys(TYPES))}`];
}

export function parseBeginning(text: string): Beginning {
  const types: Record<string, string> = TYPES;
  try {
    const options: unknown = JSON.parse(text);
    const fits = ([name, value]: [string, unknown]): boolean => typeof value === types[name];
    if (options instanceof Object && Object.entries(options).every(fits)) return options;
  } catch {
    // Reported below.
  }
  const example = '{"board":"pixljs","seed":1}';
  throw new UserError(`write "begin" with some of ${Object.keys(TYPES).join(", ")}, as in begin ${example}.`);
}

/** Gathers `file` steps until a `begin` takes them. */
export class CarriedFiles {
  private readonly packed = new Map<string, string>();

  add(name: string, part: string): void {
    if (!PLAYERS_FILES.includes(name))
      throw new UserError(`"file" takes one of ${PLAYERS_FILES.join(", ")}, and then its data.`);
    const whole = (this.packed.get(name) ?? "") + part;
    if (whole.length > LARGEST_FILE_BYTES)
      throw new UserError(`${name} is over ${LARGEST_FILE_BYTES} bytes. Save the game as a script again.`);
    this.packed.set(name, whole);
  }

  take(): StoredFiles {
    const files: StoredFiles = new Map();
    for (const [name, text] of this.packed) {
      try {
        files.set(name, inflateSync(Buffer.from(text, "base64"), { maxOutputLength: LARGEST_FILE_BYTES }));
      } catch {
        throw new UserError(`the lines for ${name} above are damaged. Save the game as a script again.`);
      }
    }
    this.packed.clear();
    return files;
  }
}
