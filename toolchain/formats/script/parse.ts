import type { ButtonName } from "../../../firmware/boards/profile.ts";
import { UserError } from "../../user-error.ts";
import { parseBeginning, type Beginning } from "./beginning.ts";

export interface Point {
  x: number;
  y: number;
}

export type Step =
  | { verb: "press" | "release" | "tap"; button: ButtonName }
  | { verb: "wait" | "stall"; ms: number }
  | { verb: "touch" | "finger"; at: Point }
  | { verb: "drag"; from: Point; to: Point }
  | { verb: "choose"; words: string }
  | { verb: "shot" | "sound"; file: string }
  | { verb: "file"; name: string; data: string }
  | { verb: "begin"; options: Beginning }
  | { verb: "lift" | "reboot" | "save" | "cost" };

/** What the board has to be pressed or touched. */
export interface Inputs {
  buttons: ButtonName[];
  touch: boolean;
}

/** A day. */
export const LONGEST_WAIT_MS = 86_400_000;
const FURTHEST_TOUCH = 10_000;
const VERBS =
  "press, release, tap, wait, stall, touch, drag, finger, lift, choose, shot, sound, cost, save, reboot, file or begin";

function parsePoints(verb: string, words: string[], count: number, { touch }: Inputs): Point[] {
  if (!touch)
    throw new UserError(
      `this board has no touch screen for "${verb}". Use its buttons, or --board cyd or banglejs2.`,
    );
  if (
    words.length !== count * 2 ||
    words.some((word) => !/^-?\d+$/.test(word) || Math.abs(Number(word)) > FURTHEST_TOUCH)
  ) {
    throw new UserError(`write "${verb}${" X Y".repeat(count)}", in whole pixels up to ${FURTHEST_TOUCH}.`);
  }
  return Array.from({ length: count }, (_, n) => ({ x: Number(words[n * 2]), y: Number(words[n * 2 + 1]) }));
}

/** Undefined for a blank line or a comment. */
export function parseStep(line: string, inputs: Inputs): Step | undefined {
  // In a file's name, a # is a comment only after a space.
  const text = line.replace(/^\s*(shot|sound|begin)\s/i.test(line) ? /\s#.*/ : /#.*/, "").trim();
  const [verb, ...words] = text.toLowerCase().split(/\s+/);
  const rest = words.join(" ");
  /** The rest in its own letter case, and without any quotes round it. */
  const argument = text
    .slice(verb.length)
    .trim()
    .replace(/^"(.*)"$/, "$1");
  switch (verb) {
    case "":
      return undefined;
    case "press":
    case "release":
    case "tap": {
      const button = inputs.buttons.find((name) => name === rest);
      if (button) return { verb, button };
      const choice = inputs.buttons.length
        ? `Use one of ${inputs.buttons.join(", ")}.`
        : "Use touch or drag.";
      throw new UserError(
        `${rest ? `this board has no button "${rest}"` : `"${verb}" needs a button`}. ${choice}`,
      );
    }
    case "wait":
    case "stall":
      if (/^\d+(\.\d+)?$/.test(rest) && Number(rest) <= LONGEST_WAIT_MS) return { verb, ms: Number(rest) };
      throw new UserError(
        `cannot ${verb} "${rest}". Give milliseconds from 0 to ${LONGEST_WAIT_MS}, as in "${verb} 500".`,
      );
    case "touch":
    case "finger":
      return { verb, at: parsePoints(verb, words, 1, inputs)[0] };
    case "drag": {
      const [from, to] = parsePoints(verb, words, 2, inputs);
      return { verb, from, to };
    }
    case "choose":
      if (rest) return { verb, words: argument };
      throw new UserError('"choose" needs the words of a row, as in "choose New game".');
    case "shot":
      if (rest) return { verb, file: argument };
      throw new UserError('"shot" needs a file, as in "shot screen.png".');
    case "sound":
      if (rest) return { verb, file: argument };
      throw new UserError('"sound" needs a file, as in "sound tune.wav".');
    case "file":
      return { verb, name: words[0] ?? "", data: text.split(/\s+/).slice(2).join("") };
    case "begin":
      return { verb, options: parseBeginning(text.slice(verb.length)) };
    case "lift":
      parsePoints(verb, words, 0, inputs);
      return { verb };
    case "cost":
    case "save":
    case "reboot":
      if (!rest) return { verb };
      throw new UserError(`"${verb}" takes nothing after it. Remove "${rest}".`);
    default:
      throw new UserError(`${JSON.stringify(verb.slice(0, 40))} is not a step. Use ${VERBS}.`);
  }
}
