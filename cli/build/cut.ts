// Cuts the linked program into Storage files.
import { createHash } from "node:crypto";
import { cutColdFunctions, LOADER_NAMES } from "./cold-functions.ts";
import { excerpt, type Edit, type Excerpt } from "./excerpt.ts";
import { DATA_FILE, FILE_PREFIX, SHELL_FILE, type Program } from "./files.ts";
import { cutStrings } from "./stored-strings.ts";
import { parseScript, wrappedGames } from "./syntax.ts";

const CUTTER = "Z";
const STARTS = "_s";
/** The names that `cutIntoFiles` adds to a program that is left in Storage. */
export const ADDED_NAMES = [...LOADER_NAMES, CUTTER, STARTS];

interface LeftInStorage {
  edits: Edit[];
  functions: Excerpt[];
  files: Program["files"];
}

/** Written out in each loader: a function of its own would cost half a kilobyte of stack. */
const textOf = (index: string, offset: number): string =>
  `${CUTTER}(${STARTS}[${index}+${offset}],${STARTS}[${index}+${offset + 1}])`;

/** The data file holds the strings, the cold functions, and where each of those starts and the last one ends. */
function leaveInStorage(code: string): LeftInStorage {
  const stored = cutStrings(code, CUTTER);
  const { edits, functions } = cutColdFunctions(code, stored.edits, textOf);
  let data = stored.strings;
  const starts = [data.length, ...functions.map(({ text }) => (data += text).length)];
  if (data.length % 2) data += " ";
  const opening =
    `var ${CUTTER}=require("Storage").read("${DATA_FILE}"),` +
    `${STARTS}=new Uint16Array(E.toArrayBuffer(${CUTTER}),${data.length});` +
    `${CUTTER}=${CUTTER}.slice.bind(${CUTTER});`;
  const table = starts.map((start) => String.fromCharCode(start & 255, start >> 8)).join("");
  return {
    edits: [{ range: [0, 0], text: opening }, ...edits],
    functions,
    files: { [DATA_FILE]: data + table },
  };
}

export function cutIntoFiles(code: string, leftInStorage: boolean): Pick<Program, "files" | "scripts"> {
  const { edits, functions, files } = leftInStorage
    ? leaveInStorage(code)
    : { edits: [], functions: [], files: {} };
  const games = wrappedGames(parseScript(code));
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
