// Cuts the linked program into Storage files.
import { createHash } from "node:crypto";
import { excerpt, type Edit, type Excerpt } from "./excerpt.ts";
import { DATA_FILE, FILE_PREFIX, SHELL_FILE, type Program } from "./files.ts";
import { cutStrings } from "./stored-strings.ts";
import { parseScript, wrappedGames } from "./syntax.ts";

/** The function that cuts a string out of the data file. No other name of the program may be this one. */
export const CUTTER = "Z";

function leaveInStorage(code: string): { edits: Edit[]; files: Program["files"] } {
  const { edits, strings } = cutStrings(code, CUTTER);
  const opening = `var ${CUTTER}=require("Storage").read("${DATA_FILE}");${CUTTER}=${CUTTER}.substr.bind(${CUTTER});`;
  return { edits: [{ range: [0, 0], text: opening }, ...edits], files: { [DATA_FILE]: strings } };
}

export function cutIntoFiles(code: string, leftInStorage: boolean): Pick<Program, "files" | "scripts"> {
  const { edits, files } = leftInStorage ? leaveInStorage(code) : { edits: [], files: {} };
  const games = wrappedGames(parseScript(code));
  const parts = games.map(({ name, factory: { body } }): [string, Excerpt] => [
    FILE_PREFIX + name,
    excerpt(code, [body.start + 1, body.end - 1], edits),
  ]);
  // After a shell that always throws, the minifier leaves no game.
  parts.push([SHELL_FILE, excerpt(code, [0, games.length ? games[0].start - 1 : code.length], edits)]);
  return {
    files: { ...files, ...Object.fromEntries(parts.map(([name, { text }]) => [name, text])) },
    scripts: Object.fromEntries(
      parts.map(([, { text, origins }]) => [createHash("sha256").update(text).digest("hex"), origins]),
    ),
  };
}
