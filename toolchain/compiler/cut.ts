// Cuts the linked program into Storage files.
import { createHash } from "node:crypto";
import { excerpt, type Edit, type Excerpt } from "./excerpt.ts";
import { DATA_FILE, FILE_PREFIX, SHELL_FILE, type Program } from "../formats/image.ts";
import { sealed } from "../formats/seal.ts";
import { cutStrings } from "./stored-strings.ts";
import { parseScript, rangeOf, wrappedGames } from "./syntax.ts";

/** The function that cuts a string out of the data file. */
export const CUTTER = "Z";
/** A string that points into Storage has a length of 16 bits. A longer file is looked up for each cut, which is slower. */
const LONGEST_STRING = 65535;

interface LeftInStorage {
  edits: Edit[];
  files: Program["files"];
}

/** The data file holds the long strings. */
function leaveInStorage(code: string, earlier: Edit[]): LeftInStorage {
  const { edits, strings: data } = cutStrings(code, CUTTER);
  const opening =
    data.length > LONGEST_STRING
      ? `var ${CUTTER}=require("Storage").read.bind(0,"${DATA_FILE}");`
      : `var ${CUTTER}=require("Storage").read("${DATA_FILE}");${CUTTER}=${CUTTER}.substr.bind(${CUTTER});`;
  return {
    edits: [{ range: [0, 0], text: opening }, ...edits, ...earlier],
    files: { [DATA_FILE]: seal(data) },
  };
}

const seal = (text: string): string => sealed(Buffer.from(text, "latin1")).toString("latin1");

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
  const { edits, files } = leftInStorage ? leaveInStorage(code, filledIn) : { edits: filledIn, files: {} };
  const games = wrappedGames(script);
  const parts = games.map(({ name, factory: { body } }): [string, Excerpt] => [
    FILE_PREFIX + name,
    excerpt(code, [body.start + 1, body.end - 1], edits),
  ]);
  // After a shell that always throws, the minifier leaves no game.
  parts.push([SHELL_FILE, excerpt(code, [0, games.length ? games[0].start - 1 : code.length], edits)]);
  const scripts = parts.map(([, part]) => part);
  return {
    files: { ...files, ...Object.fromEntries(parts.map(([name, { text }]) => [name, seal(text)])) },
    scripts: Object.fromEntries(
      scripts.map(({ text, origins }) => [createHash("sha256").update(seal(text)).digest("hex"), origins]),
    ),
  };
}
