import { compileFunction, constants, createContext, runInContext } from "node:vm";
import type { Realm } from "../sim/realm.ts";

export function nodeRealm(): Realm {
  // This asks for an ordinary global object. Through a contextified one, each use of a global is many times slower.
  const context = createContext(constants.DONT_CONTEXTIFY);
  return {
    global: context,
    evaluate: (code) => runInContext(code, context, { displayErrors: false }),
    compileFunction: (body) => compileFunction(body, [], { parsingContext: context }),
  };
}
