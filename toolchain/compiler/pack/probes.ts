// Adds calls to an own game by which the simulator can stop an endless loop, place a `throw`, check an index, and look at the game's
// stack and RAM. No board gets them. sim/probes.ts answers them.
import type { Statement } from "acorn";
import { simple } from "acorn-walk";
import type { Scope } from "eslint-scope";
import { locate } from "../../formats/locate.ts";
import { parseScript, rangeOf, startOfBody, type Script } from "../syntax.ts";
import type { Edit } from "../../formats/edits.ts";

/** Gives the source of a string that names the file and line of an offset. */
type PlaceOf = (offset: number) => string;

const insert = (at: number, text: string): Edit => ({ range: [at, at], text });

function loopEdits({ tree }: Script, placeOf: PlaceOf): Edit[] {
  const loops: { start: number; end: number; body: Statement }[] = [];
  const note = (loop: (typeof loops)[number]): void => void loops.push(loop);
  simple(tree, { ForStatement: note, ForInStatement: note, WhileStatement: note, DoWhileStatement: note });
  return [
    ...loops.map(({ end }) => insert(end, "}")),
    ...loops.map(({ start, body }) => insert(body.start, ` if(__turn(${placeOf(start)}));else `)),
    ...loops.map(({ start }) => insert(start, `{__loop(${placeOf(start)});`)),
  ];
}

function throwEdits({ tree }: Script, placeOf: PlaceOf): Edit[] {
  const edits: Edit[] = [];
  simple(tree, {
    ThrowStatement: ({ start, argument }) =>
      void edits.push(insert(argument.start, ` __throw(${placeOf(start)}),`)),
  });
  return edits;
}

function indexEdits({ tree }: Script, placeOf: PlaceOf): Edit[] {
  const [openings, closings]: Edit[][] = [[], []];
  simple(tree, {
    MemberExpression({ computed, object, property }) {
      if (!computed) return;
      // An inner node is visited first, and must open last.
      openings.unshift(
        insert(object.start, " (__holder(("),
        insert(property.start, `__index(${placeOf(property.start)},(`),
      );
      closings.push(insert(object.end, ")))"), insert(property.end, "))"));
    },
  });
  return [...closings, ...openings];
}

/** A function's variables outlast its call only if it has a function inside, which can still see them. */
function variablesProbe({ block, childScopes, variables }: Scope): string {
  const names = variables.filter(({ defs }) => defs.length).map(({ name }) => name);
  return childScopes.length ? `__scope("${rangeOf(block)}",function(){return[${names}]});` : "";
}

export function probeEdits(code: string, sourceMap: string): Edit[] {
  const script = parseScript(code);
  const placeOf: PlaceOf = (offset) => JSON.stringify(locate(sourceMap, offset) ?? "");
  const functions = script.scopes.filter((scope) => scope.variableScope === scope);
  return [
    ...functions.map((scope) => insert(startOfBody(scope), `__call();${variablesProbe(scope)}`)),
    ...loopEdits(script, placeOf),
    ...throwEdits(script, placeOf),
    ...indexEdits(script, placeOf),
  ];
}
