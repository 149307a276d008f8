// Espruino's engine, in jswrap_regexp.c, knows a small part of regular expressions, and silently misreads the rest.

const ESCAPE = String.raw`\\[dDsSwWfnrtv]|\\x[0-7][\da-fA-F]|\\[^\w\s]`;
/** The ends of a range are letters of one case, or digits. */
const RANGE = "[a-z]-[a-z]|[A-Z]-[A-Z]|\\d-\\d";
const SET = String.raw`\[\^?(?:-(?!-))?(?:${RANGE}|${ESCAPE}|[^\\\][|\-\x7f-\uffff])*-?\]`;
const ATOM = String.raw`(?:${SET}|${ESCAPE}|[^\\^$*+?()[\]{}|\x7f-\uffff])`;
const REPEATED = `${ATOM}[*+]?`;

const SEQUENCE = new RegExp(String.raw`^\^?(?:${REPEATED}|\((?:${REPEATED})*\))*\$?$`);
/** After a failed `^`, or within a group or a repeat, the engine goes on to the next choice wrongly. */
const CHOICES = new RegExp(`^${ATOM}+(?:\\|${ATOM}+)+$`);
const MOST_GROUPS = 8;

/** Why Espruino would not match as JavaScript does, even after `mendPattern`. */
export function reasonAgainstRegex(pattern: string, flags: string): string | undefined {
  if (/[^gi]/.test(flags)) return "Espruino's regular expressions have only the flags g and i";
  const groups = pattern.replace(new RegExp(ATOM, "g"), "").split("(").length - 1;
  if (!(SEQUENCE.test(pattern) || CHOICES.test(pattern)) || /(\w)-\1/.test(pattern) || groups > MOST_GROUPS)
    return "Espruino's regular expressions have only characters, [sets], \\d \\s \\w, * and + after one of those, ^, $, plain (groups), and | between plain words. Spell out a ? or a {3}, or use two expressions";
  if (!pattern.startsWith("^") && new RegExp(pattern).test(""))
    return "Espruino cannot match an empty text here; use + in place of *, or start with ^";
  return undefined;
}

/** Espruino's dot matches the end of a line, and its + can match nothing. */
export const mendPattern = (pattern: string): string =>
  pattern.replace(new RegExp(`(${ATOM})(\\+?)`, "g"), (_, atom: string, plus: string) => {
    const one = atom === "." ? "[^\\n\\r]" : atom;
    return plus ? `${one}${one}*` : one;
  });
