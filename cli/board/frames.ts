// A command and its answer as they cross the wire. Each carries a CRC, and counts for nothing without it.
import { crc32 } from "node:zlib";

export interface Answer<T> {
  value: T;
  error?: string;
}

const ECHO_OFF = "\x10";

const checksum = (text: string): number => crc32(Buffer.from(text, "latin1"));

/** A damaged byte can end a string or its line early. What spills out can then neither call nor assign. */
function inertString(code: string): string {
  return `'${code.replace(/['`\\()=]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`)}'`;
}

/** The line that evaluates `expression`, which must be ASCII, and prints its answer. */
export function commandLine(id: number, expression: string): string {
  // The board joins the answer's frame itself, so an echo of this line does not look like one.
  const code =
    `try{$={value:${expression}}}catch(e){$={error:""+e}}` +
    `$=${id}+JSON.stringify($);print("<"+$+E.CRC32($)+">")`;
  return `${ECHO_OFF}(function($){if(E.CRC32($)==${checksum(code)})eval($)})(${inertString(code)})\n`;
}

/** The whole answers to command `id` among all that the board printed. */
export function answersIn<T>(heard: string, id: number): Answer<T>[] {
  return [...heard.matchAll(new RegExp(`<${id}(\\{.*?\\})(\\d+)>`, "g"))]
    .filter(([, json, crc]) => checksum(id + json) === Number(crc))
    .flatMap(([, json]) => {
      try {
        return [JSON.parse(json) as Answer<T>];
      } catch {
        // A board that runs out of memory cuts strings short, and then sums what is left.
        return [];
      }
    });
}
