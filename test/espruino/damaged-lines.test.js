// Espruino runs a line while it parses it, so only the real interpreter shows what a damaged one does.
import { once } from "node:events";
import { expect, test } from "vitest";
import { answersIn, commandLine } from "../../toolchain/flasher/frames.ts";
import { scratchFolder } from "../support/command.js";
import { spawnInterpreter } from "./interpreter-process.js";

const CLEAR_LINE = "\x1b[2H";
const DAMAGES_IN_STRING = ["", "\n", "'"];
const DAMAGES = [...DAMAGES_IN_STRING, ...'\b"`\\;,=+()[]{} f0'];
const COMMAND = commandLine(7, 'note("whole")');
/** Names as a minified program has them. E is Espruino's own. */
const SHORT_NAMES = [
  ...new Set([
    "f",
    ...[...COMMAND.matchAll(/(?=([a-z]{2}))|[a-z]/gi)].flatMap(([one, two]) => (two ? [two, two[0]] : [one])),
  ]),
].filter((name) => !["E", "in", "if", "do", "of"].includes(name));

function startPrompt() {
  const { stdin, stdout } = spawnInterpreter(scratchFolder());
  let lastId = 100;
  const prompt = {
    heard: "",
    type: (text) => stdin.write(text),
    async evaluate(expression) {
      stdin.write(commandLine(++lastId, expression));
      while (!answersIn(prompt.heard, lastId).length) await once(stdout, "data");
      return answersIn(prompt.heard, lastId)[0];
    },
  };
  stdout.on("data", (data) => (prompt.heard += data.toString("latin1")));
  return prompt;
}

test("a line with one damaged byte runs whole or not at all, and leaves a program's globals alone", async () => {
  const prompt = startPrompt();
  await prompt.evaluate(
    `(notes=[],note=function(x){notes.push(""+x)},names=${JSON.stringify(SHORT_NAMES)},names.forEach(function(n){global[n]=note}))`,
  );
  expect(await prompt.evaluate('Object.keys(global).indexOf("command")')).toEqual({ value: -1 });
  for (let at = 0; at < COMMAND.length; at++) {
    prompt.heard = "";
    const isInString = at > COMMAND.indexOf("'") && at < COMMAND.lastIndexOf("'");
    for (const damage of isInString ? DAMAGES_IN_STRING : DAMAGES)
      prompt.type(COMMAND.slice(0, at) + damage + COMMAND.slice(at + 1) + CLEAR_LINE);
    const { value } = await prompt.evaluate(
      "{ran:notes.splice(0),lost:names.filter(function(name){return global[name]!==note})}",
    );
    const ran = answersIn(prompt.heard, 7).map(() => "whole");
    expect(value, COMMAND.slice(0, at + 1)).toEqual({ ran, lost: [] });
  }
});
