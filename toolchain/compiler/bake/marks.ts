// How a *.const.ts module asks for something other than a plain value. Marks are known by their identity, so no data
// can be mistaken for one.

const boardNames = new WeakMap<object, string>();
const makers = new WeakSet<object>();

export const MARKS = {
  /** Is baked as the bare name of one of the board's globals, such as `D5`. */
  boardName(name: string): object {
    const mark = { name };
    boardNames.set(mark, name);
    return mark;
  },
  /** Is baked as a function that makes the value afresh. */
  madeOnCall<Value>(value: Value): () => Value {
    const make = (): Value => value;
    makers.add(make);
    return make;
  },
};

export const boardNameOf = (value: object): string | undefined => boardNames.get(value);
export const isMadeOnCall = (value: object): value is () => unknown => makers.has(value);
