// Cuts the linked program into Storage files.
import { createHash } from "node:crypto";
import { cutColdFunctions, LOADER_NAMES } from "./cold-functions.ts";
import { excerpt, type Edit, type Excerpt } from "./excerpt.ts";
import { DATA_FILE, FILE_PREFIX, SHELL_FILE, type Program } from "../formats/image.ts";
import { cutStrings } from "./stored-strings.ts";
import { parseScript, rangeOf, wrappedGames } from "./syntax.ts";

/** The function that cuts a string out of the data file. */
const CUTTER = "Z";
/** A string that points into Storage has a length of 16 bits. A longer file is looked up for each cut, which is slower. */
const LONGEST_STRING = 65535;
/** The names that `cutIntoFiles` may add to a program. */
export const ADDED_NAMES = [...LOADER_NAMES, CUTTER];

interface LeftInStorage {
  edits: Edit[];
  functions: Excerpt[];
  files: Program["files"];
}

/** The data file holds the long strings, and then the cold functions if the minifier has marked any. */
function leaveInStorage(code: string, earlier: Edit[]): LeftInStorage {
  const stored = cutStrings(code, CUTTER);
  stored.edits.push(...earlier);
  const { edits, functions, data } = cutColdFunctions(code, stored, CUTTER);
  const opening =
    data.length > LONGEST_STRING
      ? `var ${CUTTER}=require("Storage").read.bind(0,"${DATA_FILE}");`
      : `var ${CUTTER}=require("Storage").read("${DATA_FILE}");${CUTTER}=${CUTTER}.substr.bind(${CUTTER});`;
  return { edits: [{ range: [0, 0], text: opening }, ...edits], functions, files: { [DATA_FILE]: data } };
}

export function cutIntoFiles(
  code: string,
  leftInStorage: boolean,
  blanks: Record<string, string> = {},
  probes: Edit[] = [],
): Pick<Program, "files" | "scripts"> {
  const script = parseScript(code);
  const filledIn = script.scopes[0].through
    .filter(({ identifier }) => Object.hasOwn(blanks, identifier.name))
    .map(({ identifier }) => ({ range: rangeOf(identifier), text: blanks[identifier.name] }))
    .concat(probes);
  const { edits, functions, files } = leftInStorage
    ? leaveInStorage(code, filledIn)
    : { edits: filledIn, functions: [], files: {} };
  const games = wrappedGames(script);
  const parts = games.map(({ name, factory: { body } }): [string, Excerpt] => [
    FILE_PREFIX + name,
    excerpt(code, [body.start + 1, body.end - 1], edits),
  ]);
  // After a shell that always throws, the minifier leaves no game.
  parts.push([SHELL_FILE, excerpt(code, [0, games.length ? games[0].start - 1 : code.length], edits)]);
  const scripts = [...parts.map(([, part]) => part), ...functions];
  return {
    files: { ...files, ...Object.fromEntries(parts.map(([name, { text }]) => [name, text])) },
    scripts: Object.fromEntries(
      scripts.map(({ text, origins }) => [createHash("sha256").update(text).digest("hex"), origins]),
    ),
  };
}
