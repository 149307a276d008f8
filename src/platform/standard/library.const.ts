// The part of JavaScript's library that code on a board may use. Each name here is in the firmware of every board, as
// Espruino's source has it, and test/espruino/generated.test.js compares it with Node. All else is refused.

interface Shelf {
  /** These do as JavaScript does. */
  agreeing: string;
  /** This folder has a function that takes the place of each, under the same name or the one after a colon. */
  mended?: string;
  /**
   * These agree but for cases that our own code never meets, such as a callback that changes its array. So they are
   * mended only in a user's games. With "/2", that is only in a call with two arguments or more.
   */
  mendedForUsers?: string;
}

export const TYPED_ARRAY = /^((Ui|I)nt(8|16|32)|Float(32|64))Array$/;

/** By the name of the interface that declares them. The empty name is for globals. */
export const LIBRARY: Record<string, Shelf> = {
  "": {
    agreeing: `Array ArrayBuffer Boolean Date Error Function Infinity JSON Math NaN Object RangeError String TypeError
      isFinite isNaN Int8Array Int16Array Int32Array Uint8Array Uint16Array Uint32Array
      Float32Array Float64Array`,
    mendedForUsers: "Number:toNumber parseFloat:readFloat parseInt:readInt",
  },
  Array: {
    agreeing: "join length pop push reverse shift slice toString unshift",
    mended: "sort",
    mendedForUsers:
      "concat every fill/2 filter find findIndex forEach includes indexOf/2 map reduce some splice",
  },
  ArrayConstructor: { agreeing: "isArray", mended: "from" },
  ArrayLike: { agreeing: "length" },
  TypedArray: {
    agreeing:
      "buffer byteLength byteOffset every find findIndex forEach join length map reduce reverse set some",
    mended: "filter:typedFilter slice:typedSlice sort:typedSort",
    mendedForUsers: "fill/2 includes/2 indexOf/2 subarray",
  },
  ArrayBuffer: { agreeing: "byteLength" },
  String: {
    agreeing: `charAt charCodeAt concat endsWith lastIndexOf length repeat
      slice substr substring toLowerCase toString toUpperCase trim`,
    mendedForUsers:
      "includes:textIncludes indexOf:textIndexOf match padEnd/2 padStart/2 replace replaceAll split startsWith/2",
  },
  StringConstructor: { agreeing: "fromCharCode" },
  Number: { agreeing: "toString", mendedForUsers: "toFixed" },
  NumberConstructor: { agreeing: "MAX_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY", mended: "isInteger" },
  Math: {
    agreeing:
      "E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos asin atan atan2 ceil cos exp floor log max min random sin tan",
    mended: "hypot round sign trunc",
    mendedForUsers: "pow sqrt",
  },
  Object: { agreeing: "constructor hasOwnProperty toString" },
  ObjectConstructor: { agreeing: "assign create entries fromEntries keys values" },
  JSON: { agreeing: "parse stringify" },
  Function: { agreeing: "apply bind call" },
  RegExp: { agreeing: "exec test" },
  RegExpMatchArray: { agreeing: "0 index" },
  RegExpExecArray: { agreeing: "0 index" },
  TemplateStringsArray: { agreeing: "raw" },
  Date: {
    agreeing: "getDate getDay getFullYear getHours getMilliseconds getMinutes getMonth getSeconds getTime",
  },
  DateConstructor: { agreeing: "now" },
  Error: { agreeing: "message" },
};

const ADVICE: [RegExp, string][] = [
  [/^(Weak)?Map$/, "keep the values in a plain object, such as a Record<string, number>"],
  [/^(Weak)?Set$/, "keep the items in an array, and ask it with `includes`"],
  [/^Uint8ClampedArray$/, "use a Uint8Array, with `Math.min` and `Math.max`"],
  [/^Promise$/, "take a callback, and call it from `after`"],
  [/^RegExp$/, "write the pattern between slashes, so that the build can check it"],
  [/^to(Precision|LocaleString|Exponential)$/, "use `toFixed`"],
  [/^localeCompare$/, "compare the texts with < and >"],
  [/^(reduceRight|findLast|findLastIndex|lastIndexOf|toReversed)$/, "start from `slice().reverse()`"],
  [/^to(Sorted|Spliced)$/, "change a copy from `slice()`"],
  [/^flat(Map)?$/, "use `concat`"],
  [/^at$/, "write the index, as in list[list.length - 1]"],
  [/^(entries|keys|values)$/, "use `forEach`, which gives each index too"],
  [/^freeze$/, "write `as const`"],
  [/^log(2|10)$/, "divide `Math.log` by `Math.LN2` or `Math.LN10`"],
  [/^defineProperty$/, "write `get` and `set` in the object or its class"],
];

export const adviceFor = (name: string): string =>
  ADVICE.find(([names]) => names.test(name))?.[1] ??
  "write it with a loop or arithmetic, or work it out in a *.const.ts file";
