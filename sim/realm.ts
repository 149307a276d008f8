/**
 * A set of JavaScript's built-in objects that is separate from the host's, in which the firmware runs. The simulator
 * changes and deletes some of them. Node makes one with its `vm` module, and a web page could with an iframe.
 */
export interface Realm {
  global: object;
  /** Runs a script in the realm's global scope, and returns its value. */
  evaluate(code: string): unknown;
  /** Makes a function in the realm. */
  compileFunction(body: string): unknown;
}

/** The simulator asks for a fresh realm at each boot. */
export type NewRealm = () => Realm;
