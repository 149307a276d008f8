import { createInterface } from "node:readline/promises";
import { UserError } from "../toolchain/user-error.ts";

const CANCELLED = "Nothing was changed.";

/** Asks until `read` accepts the answer. With nobody at a terminal, `unattended` is the error. */
async function ask<T>(
  question: string,
  read: (answer: string) => T | undefined,
  unattended: string,
): Promise<T> {
  if (!process.stdin.isTTY) throw new UserError(unattended);
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: question });
  try {
    terminal.prompt();
    for await (const line of terminal) {
      const answer = read(line.trim());
      if (answer !== undefined) return answer;
      terminal.prompt();
    }
    throw new UserError(CANCELLED);
  } finally {
    terminal.close();
  }
}

/** Returns only if the user agrees, now or through `--yes`. `action` completes "Add --yes to ...". */
export async function confirm(situation: string, action: string, yes = false): Promise<void> {
  if (yes) return;
  const agreed = await ask(
    `${situation}. Go on and ${action}? [y/N] `,
    (answer) => /^y(es)?$/i.test(answer),
    `${situation}. Add --yes to ${action}.`,
  );
  if (!agreed) throw new UserError(CANCELLED);
}

/** One of `choices` by its value, which is also what `option` would take. */
export async function choose(
  situation: string,
  option: string,
  choices: { value: string; description: string }[],
): Promise<string> {
  const menu = choices.map(({ value, description }, index) => `  ${index + 1}) ${value}  ${description}`);
  if (process.stdin.isTTY) console.error([`${situation}:`, ...menu].join("\n"));
  return ask(
    `Which one? [1-${choices.length}] `,
    (answer) => choices[Number(answer) - 1]?.value,
    `${situation}. Add ${option} with one of ${choices.map(({ value }) => value).join(", ")}.`,
  );
}

/** The key of one of `answers`, which the user picks by its number or its words. */
export async function pick(question: string, answers: Record<string, string>): Promise<string> {
  const keys = Object.keys(answers);
  console.error([`\n${question}`, ...keys.map((key, index) => `  ${index + 1}) ${answers[key]}`)].join("\n"));
  function read(typed: string): string | undefined {
    const meant = keys.filter((key) => typed && key.startsWith(typed.toLowerCase()));
    return keys[Number(typed) - 1] ?? (meant.length === 1 ? meant[0] : undefined);
  }
  return ask(`Which one? [1-${keys.length}] `, read, `${question} Run this at a terminal.`);
}
