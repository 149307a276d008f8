import { createReadStream } from "node:fs";
import { fileError, UserError } from "../toolchain/user-error.ts";

const LONGEST_LINE = 10_000;

/** A script's lines as they arrive. `-` is standard input. */
export async function* readLines(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let pending = "";
  let afterReturn = false;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      const text = decoder.decode(chunk, { stream: true });
      // A Windows line end can be split between two chunks.
      const lines = (pending + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
      afterReturn = text.endsWith("\r");
      if (text.includes("\0"))
        throw new UserError(`${path} is not UTF-8 text. Save the script as UTF-8, then try again.`);
      if (lines.some((line) => line.length > LONGEST_LINE)) {
        throw new UserError(
          `${path} has a line of over ${LONGEST_LINE} characters. Write one step on each line.`,
        );
      }
      pending = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
  yield pending;
}
