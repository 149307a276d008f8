// Small programs in ordinary TypeScript, which go into one game.
import { writeGame } from "../own/games.js";

/** One for each way in which the build lays a program out. */
export const KINDS_OF_BOARD = ["pixljs", "esp32-ssd1306", "banglejs2"];

const BAKED = `
  export const PLACE = { global: "warming", isBaked: true };
  export const QUOTED = { "two words": 1, "3d": 2, "a-b": 3 };
  export const BY_NAME: Record<string, number> = {};
  "stride,unheard".split(",").forEach((key, index) => (BY_NAME[key] = index + 1));
  export const LISTED = { north: 1, south: 2 };
  export const ACCENTED = "caf\\xe9";
  export const ODD_NUMBERS = [0.5, NaN, -Infinity, 1e21];
  export const WORDS = new Int16Array([-2, 300]);
  export const BYTES = new Uint8Array([1, 2, 3]);
  export const PATTERN = /^a+$/i;
  class Counter { #seen = new Map<string, bigint>(); add(word: string) { this.#seen.set(word, (this.#seen.get(word) ?? 0n) + 2n ** 3n); return this; } *[Symbol.iterator]() { yield* this.#seen; } }
  export const MODERN = [...new Counter().add("a").add("a"), ...new Set("bb")].flat().map(String).toSorted().join("") + /(?<digit>\\d)/su.exec("x7")?.groups?.digit;
  export const onlyForTheDesktop = (): number => 1;`;

/** Each is the body of a function, and what it must return. `opaque` hides a value from the minifier. */
export const PROGRAMS = {
  "a capitalised array": [
    "const COUNTS = [0]; const next = () => ++COUNTS[0]; return [next(), next(), next()];",
    "1,2,3",
  ],
  "a function that is called at the start of a for": [
    "let sum = 0, at = 0; for ((function (count: number) { while (count--) sum += count; })(+opaque('4')); at < 2; at++) sum *= 2; return sum;",
    "24",
  ],
  "a key in a variable": [
    'const points = { apple: 1, pear: 5 }; return points[opaque("pear") as "pear"];',
    "5",
  ],
  "a dictionary": [
    'const cost: Record<string, number> = { bread: 2 }; cost[opaque("milk")] = 3; return [cost[opaque("bread")], cost.milk];',
    "2,3",
  ],
  "a dictionary by another name": [
    'const stock = { nails: 4 }; const alias: Record<string, number> = stock; return alias[opaque("nails")];',
    "4",
  ],
  "Object.keys": ["return Object.keys({ first: 1, second: 2 });", "first,second"],
  "for in": [
    'let all = ""; const pet = { legs: 4, tails: 1 }; for (const key in pet) all += key; return all;',
    "legstails",
  ],
  in: ['const door = { hinge: 1 }; return [opaque("hinge") in door, "hinge" in door];', "true,true"],
  hasOwnProperty: ['return { owned: 1 }.hasOwnProperty("owned");', "true"],
  "JSON.parse": [
    `const got: { outer: { inner: number }[] } = JSON.parse('{"outer":[{"inner":7}]}'); return got.outer[0].inner;`,
    "7",
  ],
  "JSON.parse without a type": [
    `const { loose } = JSON.parse('{"loose":1}'); return loose + JSON.parse('{"bare":2}').bare;`,
    "3",
  ],
  "a cast through never": [`return (JSON.parse('{"sly":8}') as never as { sly: number }).sly;`, "8"],
  "JSON.stringify": ["return JSON.stringify({ hero: { lives: 3 } });", '{"hero":{"lives":3}}'],
  "keys that the type hides": [
    "const wide = { seen: 1, unseen: 2 }; const narrow: { seen: number } = wide; return Object.keys(narrow);",
    "seen,unseen",
  ],
  "a generic function": [
    "function dump<T>(value: T) { return JSON.stringify(value); } return dump({ general: 1 });",
    '{"general":1}',
  ],
  "a callback that takes anything": [
    "return [{ handed: 1 }].map((item: unknown) => JSON.stringify(item));",
    '{"handed":1}',
  ],
  "a computed key": ['const key = "worked"; return { [key]: 6 }.worked;', "6"],
  "an enum": [
    'enum Suit { Hearts, Spades } return [Suit[opaque("Spades") as "Spades"], Suit[0]];',
    "1,Hearts",
  ],
  "a class's getter": [
    "class Tank { litres = 2; get doubled() { return this.litres * 2; } set doubled(to) { this.litres = to / 2; } } const tank = new Tank(); tank.doubled = 10; return [tank.litres, tank.doubled];",
    "5,10",
  ],
  "a getter with an effect": [
    "let reads = 0; const meter = { get tick() { return ++reads; } }; meter.tick; meter.tick; return reads;",
    "2",
  ],
  "array spread": [
    "const middle = [2, 3]; const all = [1, ...middle, 4, ...middle]; const copy = [...middle]; copy.pop(); return [all.join(''), middle.length, [...[[1], [2]], ...[middle]].length];",
    "123423,2,3",
  ],
  "spread arguments": [
    "const some = [3, 9, 4]; const list = [0]; list.push(...some); return [Math.max(...some, 5), list.length];",
    "9,4",
  ],
  "object spread": [
    "const base = { hue: 1, tone: 2 }; const none = opaque('') ? base : undefined; const made = { ...base, ...none, tone: 3 }; return [made.hue, made.tone, base.tone];",
    "1,3,2",
  ],
  rest: [
    "const { head, ...others } = { head: 1, torso: 2 }; const [, ...tail] = [1, 2, 3]; return [head, Object.keys(others), tail];",
    "1,torso,2,3",
  ],
  "the length of a plain object": [
    "const snake = { length: 1 }; snake.length = 3; snake.length++; return snake.length;",
    "4",
  ],
  "chance and time": [
    "const chance = Math.random(); return [chance >= 0 && chance < 1, Date.now() >= 0, new Date().getTime() >= 0];",
    "true,true,true",
  ],
  "a baked key named global": ["return [baked.PLACE.global, baked.PLACE.isBaked];", "warming,true"],
  "baked keys in quotes": [
    'return [baked.QUOTED["two words"], baked.QUOTED["3d"], baked.QUOTED["a-b"]];',
    "1,2,3",
  ],
  "a baked dictionary": [
    'const step = { stride: 5 }; return [baked.BY_NAME[opaque("stride")], step.stride];',
    "1,5",
  ],
  "the keys of a baked object": ["return Object.keys(baked.LISTED);", "north,south"],
  "baked odds and ends": [
    'return [baked.ACCENTED.charCodeAt(3), baked.ODD_NUMBERS[2] < 0, baked.ODD_NUMBERS[1], baked.WORDS[0], baked.PATTERN.test("aA")];',
    "233,true,NaN,-2,true",
  ],
  "writing to a baked table": ["baked.BYTES[1] = 9; return baked.BYTES[1] + baked.BYTES[2];", "12"],
  "a thrown object": [
    "try { throw { cause: 1 }; } catch (error) { return JSON.stringify(error); }",
    '{"cause":1}',
  ],
  "a division by a call in a hot function": [
    "function side(n: number): number { return +opaque('' + n); } /** @hot */ function ratio(n: number): number { return n / side(4) / side(2); } return [ratio(24), ratio(8)];",
    "3,1",
  ],
  "today's JavaScript in a *.const.ts file": ["return baked.MODERN;", "16ab7"],
  "a type guard around JSON.parse": [
    `const isLevel = (value: unknown): value is { speed: number } => typeof value === "object" && !!value && "speed" in value; const level: unknown = JSON.parse('{"speed":3}'); return isLevel(level) && level.speed;`,
    "3",
  ],
  "a division after a keyword": [
    "const door = { in: +opaque('8'), of: 6 }; let count = door.of; door.in /= 2; return [door.in / 2, door.of / 2, count++ / 2];",
    "2,3,3",
  ],
  "variables with the names that the build uses": [
    `let of = +opaque("1"), Y = of + 1, Z = Y + 1, E = Z + 1; const next = () => [of++, Y++, Z++, E++]; next(); return [next(), opaque("${"long ".repeat(12)}").length];`,
    "2,3,4,5,60",
  ],
  "+= with a call that changes its target": [
    "let score = 1; const state = { total: 1 }, list = [1]; const bonus = () => { score += 100; state.total += 100; list[0] += 100; return +opaque('10'); }; score += bonus(); const first = score; state.total += bonus(); const second = state.total; list[0] += bonus(); return [first, second, list];",
    "11,111,211",
  ],
  "extends and super": [
    "class Ship { static made = 0; constructor(public hull: number) { Ship.made++; } hit(by: number) { return this.hull - by; } } class Boss extends Ship { constructor() { super(9); } hit(by: number) { return super.hit(by / 2); } } return [new Boss().hit(4), new Boss() instanceof Ship, Ship.made];",
    "7,true,2",
  ],
  "rest parameters": [
    "function count(first?: number, ...more: number[]) { return more.length; } return [count(), count(1), count(1, 2, 3)];",
    "0,0,2",
  ],
  rounding: [
    "return [-2.5, 2.5, -0.6, 0.49].map((value) => Math.round(value * +opaque('1'))).concat([1.5].map(Math.round), Math.sqrt(+opaque('25')));",
    "-2,3,-1,0,2,5",
  ],
  "a stable sort": [
    "return opaque('b1 a1 b2 a2 b3 a3 b4 a4').split(' ').sort((a, b) => a.charCodeAt(0) - b.charCodeAt(0)).join('');",
    "a1a2a3a4b1b2b3b4",
  ],
  "an array's length": [
    "const list = [1, 2, 3]; list.length--; const two = list.join(''); list.length = 0; return [two, list.length];",
    "12,0",
  ],
  "typed arrays": [
    "const bytes = new Uint8Array([1, 2, 3]), copy = bytes.slice(1); copy[0] = 257; let sum = 0; for (const byte of copy) sum += byte; return [sum, bytes[1], (bytes[0] = +opaque('300'))];",
    "4,2,300",
  ],
  "a splice inside forEach": [
    "const shots = [1, 2, 3, 4], seen: number[] = []; shots.forEach((shot, at) => { seen.push(shot); if (shot === 2 || shot === 3) shots.splice(at, 1); }); return seen.join('') + shots.join('');",
    "124134",
  ],
  "a mended method after ?.": [
    "const list = opaque('') ? [1] : undefined; return [list?.map((item) => item).length, [2, 1].sort()?.[0]];",
    ",1",
  ],
  "what Espruino has beyond ES5": [
    "return [[1, 5].find((item) => item > 1), [1].includes(1), opaque('7').padStart(3, '0'), Math.sign(-4)];",
    "5,true,007,-1",
  ],
  "regular expressions": [
    String.raw`return [/^a+a$/.test(opaque("a")), /^a.b$/.test(opaque("a\nb")), /^[a-c]+\d*$/i.test(opaque("Ab1"))];`,
    "false,false,true",
  ],
  "a comma in an index and in a case": [
    "const list = [4, 5]; let calls = 0; switch (+opaque('1')) { case (calls++, 1): calls++; } return [list[(opaque(''), calls++, +opaque('1'))], calls];",
    "5,3",
  ],
  "an element that moves during its assignment": [
    "const list = [3, 1, 2]; list[1] = list.shift() as number; return list;",
    "1,3",
  ],
  "a word that starts at the end of a text": [
    'const text = opaque("ab0"); return [text.indexOf("0x"), text.includes("0x"), text.replace("0x", "!")];',
    "-1,false,ab0",
  ],
  "a tagged template": [
    "const tag = (parts: TemplateStringsArray, value: number) => parts.raw[0] + value + parts[1]; return tag`a${1}b`;",
    "a1b",
  ],
  "numbers in text": [
    'return [+opaque("010"), parseInt(opaque("08")), parseFloat(opaque("010")), Number(opaque(" 5 ")), (+opaque("0.75")).toFixed(0), (+opaque("0.699")).toFixed(2), (+opaque("-9.996")).toFixed(2)];',
    "10,8,10,5,1,0.70,-10.00",
  ],
  "a top-level copy of a variable": ["e++; A1++; return [copyOfE, copyOfA1];", "1,1"],
};

const INDEX = `
  import { random, trace, type Game } from "espruino-arcade/game";
  import * as baked from "./baked.const";
  const opaque = (text: string): string => random(text as never) as never;
  let e = 1, A1 = 1;
  const copyOfE = e, copyOfA1 = A1;
  ${Object.values(PROGRAMS)
    .map(
      ([body], index) => `function program${index}() { ${body} }\ntrace("#"); trace("" + program${index}());`,
    )
    .join("\n")}
  export default (): Game => ({}) as Game;`;

export const writeTable = () => writeGame("table", { "index.ts": INDEX, "baked.const.ts": BAKED });

export const EXPECTED = Object.fromEntries(
  Object.entries(PROGRAMS).map(([name, [, result]]) => [name, result]),
);

/** Takes what generate/run.js gives. */
export const byProgram = (results) =>
  Object.fromEntries(
    Object.keys(PROGRAMS).map((name, index) => [name, results[index] && JSON.parse(results[index])]),
  );
