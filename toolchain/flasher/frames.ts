// A command and its answer as they cross the wire. Each carries a CRC, and counts for nothing without it.
import { Buffer } from "buffer";
import { crc32 } from "../formats/crc32.ts";

export interface Answer<T> {
  value: T;
  error?: string;
}

const ECHO_OFF = "\x10";
/** A byte that turns into a backspace takes its neighbour too, and would leave a plain "eval" as "al". */
const EVAL = String.raw`"e\x76\x61l"`;

const checksum = (text: string): number => crc32(Buffer.from(text, "latin1"));

/** A damaged byte can end a string or its line early. What spills out can then neither call nor assign. */
function inertString(code: string): string {
  return `'${code.replace(/['`\\()=]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`)}'`;
}

/** The line that evaluates `expression`, which must be ASCII, and prints its answer. */
export function commandLine(id: number, expression: string): string {
  // The board joins the answer's frame itself, so an echo of this line does not look like one.
  const code =
    `try{command={value:${expression}}}catch(e){command={error:""+e}}` +
    `command=${id}+JSON.stringify(command);print("<"+command+E.CRC32(command)+">")`;
  // No CRC covers the check itself, and a running program has globals of one or two letters. One damaged byte would
  // make a plain `if(` call `f`, `eval(` call `l`, or `E.CRC32(` an assignment. The arrays rule all of that out.
  const check = `(command)=>[E.CRC32][0](command)==${checksum(code)}&&[[global][0][${EVAL}]][0](command)`;
  return `${ECHO_OFF}[${inertString(code)}]["map"](${check})\n`;
}

/**
 * A line to send after a command. The prompt prints a number back, so if that comes with no answer before it, the
 * command or its answer was damaged. No damage to a bare number can make it do anything.
 */
export const fenceLine = (id: number): string => `${id}\n`;

export const hasFence = (heard: string, id: number): boolean => heard.includes(`=${id}\r`);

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
