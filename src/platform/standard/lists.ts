// Arrays and typed arrays.

type Visit<Item, Answer = unknown> = (item: Item, index: number, list: Item[]) => Answer;
type Typed = Uint8Array;

const makeLike = (typed: Typed, items: number[]): Typed =>
  new (typed.constructor as Uint8ArrayConstructor)(items);

// Espruino's own walk a linked list, and lose their way if a callback changes it.

export function forEach<Item>(list: Item[], visit: Visit<Item>): void {
  for (let at = 0, count = list.length; at < count; at++) if (at in list) visit(list[at], at, list);
}

export function map<Item, Made>(list: Item[], make: Visit<Item, Made>): Made[] {
  const made = new Array<Made>(list.length);
  for (let at = 0; at < made.length; at++) if (at in list) made[at] = make(list[at], at, list);
  return made;
}

export function filter<Item>(list: Item[], test: Visit<Item>): Item[] {
  const kept: Item[] = [];
  for (let at = 0, count = list.length; at < count; at++) {
    const item = list[at];
    if (at in list && test(item, at, list)) kept.push(item);
  }
  return kept;
}

export function some<Item>(list: Item[], test: Visit<Item>): boolean {
  for (let at = 0, count = list.length; at < count; at++)
    if (at in list && test(list[at], at, list)) return true;
  return false;
}

export function every<Item>(list: Item[], test: Visit<Item>): boolean {
  for (let at = 0, count = list.length; at < count; at++)
    if (at in list && !test(list[at], at, list)) return false;
  return true;
}

export function findIndex<Item>(list: Item[], test: Visit<Item>): number {
  for (let at = 0, count = list.length; at < count; at++) if (test(list[at], at, list)) return at;
  return -1;
}

export function find<Item>(list: Item[], test: Visit<Item>): Item | undefined {
  for (let at = 0, count = list.length; at < count; at++) {
    const item = list[at];
    if (test(item, at, list)) return item;
  }
  return undefined;
}

export function reduce<Item>(
  list: Item[],
  add: (sum: Item, ...visited: Parameters<Visit<Item>>) => Item,
  ...first: Item[]
): Item {
  forEach(list, (item, at) => (first = [first.length ? add(first[0], item, at, list) : item]));
  if (!first.length) throw new TypeError("Reduce of empty array with no initial value");
  return first[0];
}

/** A stable sort by binary insertion, which does not deepen the stack. */
export function sort<Item>(list: Item[], compare?: (one: Item, other: Item) => number): Item[] {
  const sorted: Item[] = [];
  for (const item of list) {
    let [low, high] = [0, item === undefined ? -1 : sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare ? compare(item, sorted[middle]) < 0 : "" + item < "" + sorted[middle]) high = middle;
      else low = middle + 1;
    }
    if (high >= 0) sorted.splice(low, 0, item);
  }
  for (let at = 0; at < list.length; at++) list[at] = sorted[at];
  return list;
}

export function setLength(list: unknown[], length: number): number {
  if (length < 0 || length !== Math.floor(length)) throw new RangeError("Invalid array length");
  while (list.length > length) list.pop();
  if (list.length < length) {
    list[length - 1] = 0;
    // eslint-disable-next-line @typescript-eslint/no-dynamic-delete -- A longer array ends in holes.
    delete list[length - 1];
  }
  return length;
}

export function from<Item>(items: ArrayLike<Item>, make?: (item: Item, index: number) => Item): Item[] {
  const list: Item[] = [];
  for (let at = 0; at < items.length; at++) list.push(make ? make(items[at], at) : items[at]);
  return list;
}

export const typedSlice = (typed: Typed, start?: number, end?: number): Typed =>
  makeLike(typed, from(typed).slice(start, end));
export const typedFilter = (typed: Typed, test: Visit<number>): Typed =>
  makeLike(typed, filter(typed as never, test));
export const typedSort = (
  typed: Typed,
  compare = (one: number, other: number): number => one - other,
): Typed => sort(typed as never, compare) as never;

/** Where a range starts or ends in a list. A negative place counts from the end. */
function within(list: ArrayLike<unknown>, place: number | undefined, usual: number): number {
  if (place === undefined) return usual;
  return place < 0
    ? Math.max(0, list.length + Math.ceil(place))
    : Math.min(Math.floor(place) || 0, list.length);
}

export function fill<Item>(list: Item[], item: Item, start?: number, end?: number): Item[] {
  for (let at = within(list, start, 0), last = within(list, end, list.length); at < last; at++)
    list[at] = item;
  return list;
}

export function indexOf<Item>(list: Item[], item: Item, start?: number): number {
  for (let at = within(list, start, 0); at < list.length; at++)
    if (list[at] === item && at in list) return at;
  return -1;
}

export function includes<Item>(list: Item[], item: Item, start?: number): boolean {
  for (let at = within(list, start, 0); at < list.length; at++)
    if (list[at] === item || (item !== item && list[at] !== list[at])) return true;
  return false;
}

/** Espruino takes a length of 0 to mean all the rest. */
export function subarray(typed: Typed, start?: number, end?: number): Typed {
  const [first, last] = [within(typed, start, 0), within(typed, end, typed.length)];
  return first < last ? typed.subarray(first, last) : makeLike(typed, []);
}

/** Espruino opens a gap for a negative count, and closes the holes in what it takes out. */
export function splice<Item>(list: Item[], start: number, count = Infinity, ...items: Item[]): Item[] {
  const first = within(list, start, 0);
  const taken = list.slice(first, first + Math.max(0, Math.min(count, list.length) || 0));
  list.splice(first, taken.length, ...items);
  return taken;
}

/** Espruino leaves out an `undefined`. */
export function concat(...parts: unknown[]): unknown[] {
  const all: unknown[] = [];
  for (const part of parts) {
    const [items, start] = [Array.isArray(part) ? part : [part], all.length];
    forEach(items, (item, at) => (all[start + at] = item));
    setLength(all, start + items.length);
  }
  return all;
}
