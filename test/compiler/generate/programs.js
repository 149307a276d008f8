// Seeded programs over the language and library that a game may use. Each says what it works out, by `trace`.
import { seeded } from "../../support/seeded.js";
import { expand } from "./expressions.js";

/** $S stands for another statement. */
const STATEMENTS = [
  ...Array(3).fill("say($n);"),
  ...Array(3).fill("say($s);"),
  "say($b);",
  "say($l);",
  "say($t);",
  "$T = $n;",
  "$T += $n;",
  "$T *= $i;",
  "list = $l;",
  "bytes = $t;",
  "s = $s.slice(0, 20);",
  "list.length = $p;",
  "if (list.length) list.length--;",
  "delete table[$s];",
  "bytes.set([$n].slice(0, bytes.length));",
  "if ($b) { $S } else { $S }",
  "for (let at = 0; at < 3; at++) { if (at === $p) continue; $S if ($b) break; }",
  "for (const item of $l.slice(0, 4)) { say(item); $S }",
  "for (const item of $t) say(item);",
  "for (const letter of $s) say(letter);",
  "for (const key in table) say(key);",
  "{ let turns = 0; do { $S } while (++turns < 2); while (turns--) say(turns); }",
  "switch ($p) { case 0: $S case 1: { $S break; } case k(2): say(2); break; default: $S }",
  'switch ($s) { case "a": say(1); break; case "ab": say(2); }',
  "try { if ($b) throw new Error($s); $S } catch (error) { say((error as Error).message); } finally { $S }",
  "say((() => { try { return $n; } finally { $S } })());",
  "say((() => { for (let at = 0; at < 2; at++) { try { if ($b) continue; return at; } finally { say(at); } } return 9; })());",
  "{ const [first = $n, , third, ...rest] = $l; say(first); say(third); say(rest); }",
  "{ const [head, ...tail] = $t; say(head); say(tail); }",
  "{ const { a, deep: { of }, ...rest } = o; say(a + of); say(Object.keys(rest).join()); }",
  "[x, y] = [y, $n];",
  "{ const calls: (() => number)[] = []; for (let at = 0; at < 3; at++) calls.push(() => at + $n); say(calls.map((call) => call())); }",
  "list.forEach((item, at) => { say(item); if (at === $p) list.splice(at, 1); });",
  "list.slice(0, 3).forEach((item) => { say(item); $S });",
  "{ let late: number | undefined; if ($b) late = $n; say(late); }",
  "(() => { say(hoisted()); function hoisted(): number { return $n; } })();",
  "{ const thing = { base: $n, get more() { return this.base + 1; }, [$s + 'k']: 1 }; say(thing.more); }",
];

/** `random` stands for a value that the minifier cannot know. TypeScript would object to such things as `2 || x`. */
const SHARED = `// @ts-nocheck
import { random, trace as say, type Game } from "espruino-arcade/game";
const k = (value: number): number => random(value);
const ks = (text: string): string => random(text as never) as never;
const maybe = (value: number): number | undefined => (value > 2 ? value : undefined);
const whole = (list: number[]): number[] => list.map((item) => item | 0);
function sum(...all: number[]): number { let total = all.length; for (const each of all) total += each; return total; }
function later(first: number, second = first + 1, ...rest: number[]): number { return first + second * 2 + rest.length; }
enum Suit { Hearts, Spades }
class Pet {
  constructor(public legs: number) {}
  get twice(): number { return this.legs * 2; }
  set twice(value: number) { this.legs = value / 2; }
  speak(times: number): number { return this.legs + times; }
  static count(extra: number): number { return extra + 1; }
}
class Dog extends Pet {
  tail = 1;
  constructor(legs: number) { super(legs + 1); }
  speak(times: number): number { return super.speak(times) + this.tail; }
}
let x = 0, y = 0, s = "", list: number[], bytes: Uint8Array, pet: Pet, table: Record<string, number>;
let o: { a: number; in: number; name: string; deep: { of: number } };
const none = random(0) ? { a: 1 } : undefined;
const fresh = (a: number): typeof o => ({ a, in: 6, name: "n", deep: { of: 4 } });
function bump(by: number): number { x += by; o.a += 100; list[0] = by; pet.legs++; return by; }
function swap(): number { o = fresh(y & 7); list = [7, 8]; s = "z"; return 3; }
function pick(): typeof o { y++; return o; }
function reset(): void { x = 1; y = 2; s = "s"; list = [3, 1, 2, 10]; bytes = new Uint8Array([5, 250, 0, 17]); pet = new Dog(3); table = { b: 1, a: 2 }; o = fresh(5); }
`;

function statement(random, depth) {
  const choices = depth ? STATEMENTS : STATEMENTS.filter((template) => !template.includes("$S"));
  return expand(choices[random(choices.length)], random, 1 + random(2)).replaceAll("$S", () =>
    statement(random, depth - 1),
  );
}

export function generateProgram(seed) {
  const random = seeded(Math.imul(seed, 0x9e3779b1) >>> 1);
  return Array.from({ length: 4 }, () => statement(random, 1)).join("\n");
}

/** A game's index.ts that runs these programs as it is opened. Each starts by saying "#". */
export const gameOf = (programs) => `${SHARED}
${programs.map((body, index) => `function program${index}(): void {\n${body}\n}`).join("\n")}
export default function open(): Game {
  for (const program of [${programs.map((_, index) => `program${index}`)}]) {
    say("#");
    reset();
    try { program(); } catch { say("threw"); }
    say([x, y, o.a, o.in, o.deep.of, pet.legs]); say(list); say(bytes); say(s);
  }
  return {} as Game;
}`;
