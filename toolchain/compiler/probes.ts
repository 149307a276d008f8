// Adds calls to a program by which the simulator can stop an endless loop, place a `throw`, and look at a game's stack and RAM.
// No board gets them. sim/probes.ts answers them.
import type { Statement } from "acorn";
import { simple } from "acorn-walk";
import type { Scope } from "eslint-scope";
import type { Edit } from "./excerpt.ts";
import { parseScript, rangeOf, startOfBody, wrappedGames, type Script } from "./syntax.ts";

const insert = (at: number, text: string): Edit => ({ range: [at, at], text });

function loopEdits({ tree }: Script): Edit[] {
  const loops: { start: number; end: number; body: Statement }[] = [];
  const note = (loop: (typeof loops)[number]): void => void loops.push(loop);
  simple(tree, { ForStatement: note, ForInStatement: note, WhileStatement: note, DoWhileStatement: note });
  // Edits at one place are made in this order.
  return [
    ...loops.map(({ end }) => insert(end, "}")),
    ...loops.map(({ start, body }) => insert(body.start, ` if(__turn(${start}));else `)),
    ...loops.map(({ start }) => insert(start, `{__loop(${start});`)),
  ];
}

function throwEdits({ tree }: Script): Edit[] {
  const edits: Edit[] = [];
  simple(tree, {
    ThrowStatement: ({ start, argument }) => void edits.push(insert(argument.start, ` __throw(${start}),`)),
  });
  return edits;
}

/** A function's variables outlast its call only if it has a function inside, which can still see them. */
function variablesProbe({ block, childScopes, variables }: Scope): string {
  const names = variables.filter(({ defs }) => defs.length).map(({ name }) => name);
  return childScopes.length ? `__scope(${rangeOf(block)[0]},function(){return[${names}]});` : "";
}

function functionEdits(script: Script, ownIds: string[]): Edit[] {
  const within = (scope: Scope): Scope[] => [scope, ...scope.childScopes.flatMap(within)];
  return wrappedGames(script)
    .filter(({ name }) => ownIds.includes(name))
    .flatMap(({ factory }) =>
      script.scopes.filter(({ block }) => block === (factory as unknown)).flatMap(within),
    )
    .filter(({ type }) => type === "function")
    .map((scope) => insert(startOfBody(scope), `__call();${variablesProbe(scope)}`));
}

export function probeEdits(code: string, ownIds: string[]): Edit[] {
  const script = parseScript(code);
  return [...functionEdits(script, ownIds), ...loopEdits(script), ...throwEdits(script)];
}
