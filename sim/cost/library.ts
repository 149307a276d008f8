// Counts the work of those built-in functions whose time depends on what they are given.
import type { Item, Work } from "./work.ts";

type Method = (this: unknown, ...values: unknown[]) => unknown;
/** How much a call did, by its `this`, its result and its first argument. */
type Measure = (self: unknown, result: unknown, first: unknown) => number;

const lengthOf = (value: unknown): number => (value as ArrayLike<unknown> | undefined)?.length ?? 0;
const ofSelf: Measure = (self) => lengthOf(self);
const ofResult: Measure = (_, result) => lengthOf(result);
const ofFirst: Measure = (_, __, first) => lengthOf(first);
const untilFound: Measure = (self, result) => (Number(result) < 0 ? lengthOf(self) : Number(result));

const LISTS: [names: string, Item, Measure][] = [
  ["indexOf", "elementRead", untilFound],
  ["includes unshift shift splice", "elementRead", ofSelf],
  ["slice concat", "elementCopied", ofResult],
  ["reverse map filter forEach", "elementCopied", ofSelf],
  ["join", "characterWritten", ofResult],
  ["fill", "elementSet", ofSelf],
  ["set", "elementSet", ofFirst],
];

export function countLibrary(realmGlobal: object, work: Work): void {
  const realm = realmGlobal as typeof globalThis;
  function count(holder: object, names: string, item: Item, measure: Measure): void {
    const methods = holder as Record<string, Method | undefined>;
    for (const name of names.split(" ")) {
      const method = methods[name];
      if (!method) continue;
      methods[name] = function (...values) {
        const result = Reflect.apply(method, this, values);
        work[item] += measure(this, result, values[0]);
        return result;
      };
    }
  }
  for (const lists of [realm.Array.prototype, Object.getPrototypeOf(realm.Uint8Array.prototype)])
    for (const row of LISTS) count(lists, ...row);
  count(realm.String.prototype, "indexOf", "characterRead", untilFound);
  count(realm.String.prototype, "replace toUpperCase toLowerCase", "characterRead", ofSelf);
  count(realm.String.prototype, "split", "elementCopied", ofResult);
  count(realm.JSON, "stringify", "characterWritten", ofResult);
  count(realm.JSON, "parse", "characterParsed", ofFirst);
  count(realm.Math, "sin cos tan asin acos atan atan2 exp log pow sqrt", "series", () => 1);
}
