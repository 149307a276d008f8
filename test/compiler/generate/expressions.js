// Seeded expressions of the allowed language. In a template, $n, $s, $b, $l and $t stand for a smaller number, string,
// boolean, list and typed array, $i for a small whole number, $p for one from 0 up, $T for a target and $r for a pattern.

const NUMBER_LEAVES = `x; y; o.a; o.in; o.deep.of; list.length; bump(1); bump(2); swap(); k(0); k(1); k(7); k(-3); k(255); k(-2.5); k(0.5); k(3.75);
  k(65537); k(2147483647); k(-2147483648); k(4294967295); 2; 10; x++; --y; o.a++; pet.legs; pet.twice`;

const NUMBERS = `($n + $n); ($n - $n); ($n * $i); ($n / k(4)); ($n % $i); ($n & $n); ($n | $n); ($n ^ $n); ($n << $i); ($n >> $i); ($n >>> $i);
  (- $n); (~$n); (+$b); (+$s); ($b ? $n : $n); ($n || $n); ($n && $n); (maybe($n) ?? $n); (none?.a ?? $n); (o?.deep?.of); ($i ** $p);
  ($T = $n); ($T += $n); ($T -= $n); ($T |= $n); ($T %= $i); ($T ||= $n); ($T++ / 2); (o.in / 2); ($T /= 2); (say($n), $n);
  Math.floor($n); Math.ceil($n); Math.round($n); Math.trunc($n); Math.abs($n); Math.sign($n); Math.min($n, $n); Math.max($n, $n, $n);
  Math.max(...$l); Math.min(...$l, $n); Math.pow($i, $i * 2); Math.sqrt($i ** 2); Math.hypot(k(3), k(4));
  $l[$i]; $l.length; $l.indexOf($i); $l.indexOf($i, $i); $l.push($n); $l.push(...$l); $l.unshift($n, $n); ($l.pop() as number); ($l.shift() as number);
  $l.findIndex((v) => v > $i); ($l.find((v, at) => v + at > $i) as number); $l.reduce((sum, v, at) => sum + v * at, $i); $l.concat(1).reduce((a, b) => a - b);
  $t[$p]; $t.length; $t.indexOf($i); $t.indexOf($i, $i); (++$T); $t.reduce((sum, v) => sum + v, 0); $t.findIndex((v) => v > $i); ($t.find((v) => v > $i) as number);
  $s.length; $s.indexOf($s); $s.indexOf($s, $i); $s.lastIndexOf($s); $s.charCodeAt($i); parseInt($s); parseInt($s, 10); parseInt($s, 16); parseFloat($s); Number($s);
  Number($b); sum(); sum($n); sum($n, $n, $n); sum(...$l); sum.apply(undefined, [$n, $n]); sum.call(undefined, $n); sum.bind(undefined, $i)($n);
  later($n); later($n, $n); later($n, undefined, $n); pet.speak($n); new Dog($i).speak($n); new Pet($i).twice; Dog.count($n); Object.keys(o).length;
  (table[$s] as number); (({ a, b = 5 }: { a: number, b?: number }) => a + b)({ a: $n }); Suit.Spades; JSON.parse(JSON.stringify([$i]))[0]; ($s.match($r)?.index as number)`;

const STRING_LEAVES = `s; ks(""); ks("a"); ks("ab"); ks("Hello, World"); ks(" 12 "); ks("010"); ks("-7"); ks("1.5e1x"); ks("a,b,,c"); ks("aab\\nb"); ks("0x1f"); ks("bx"); ks(",,"); ks("a,,,b"); "b"; o.name`;

const STRINGS = `($s + $s); ($s + $i); ($i + $s); ($s + $b); \`<\${$s}|\${$i}>\`; String($i); ($i).toString(); ($i).toString(2); ($p * 37).toString(16); ($i / 4).toFixed($p); ($i * 1001).toFixed();
  $s.charAt($i); ($s[$p] ?? "none"); $s.slice($i); $s.slice($i, $i); $s.substr($i); $s.substr($i, $i); $s.substring($i); $s.substring($i, $i); $s.toUpperCase(); $s.toLowerCase();
  $s.trim(); $s.repeat($p); $s.padStart($p); $s.padStart($p, $s); $s.padEnd($p, $s); $s.concat($s, $s); $s.replace($s, $s); $s.replaceAll($s, $s); $s.replace($r, $s);
  $s.replace($r, "[$1]"); $s.replace($r, (found) => found + found); $s.split($s).join("/"); $s.split(/[,\\s]+/).join("/"); $s.split("").reverse().join(""); [...$s].join("-");
  ("" + $s.match($r)); ("" + $r.exec($s)); String.fromCharCode(65 + $p, 97); whole($l).join(); whole($l).join($s); ("" + whole($l)); $t.join(); (s += $s); (o.name += $s);
  JSON.stringify($s); JSON.stringify({ a: $i, b: [$s, $b, null], c: undefined }); Object.keys(table).join(); Object.values(table).length.toString(); (typeof $n); (typeof none); (typeof $l); (typeof sum);
  Suit[$p] + ""; [$s, $s, $s].sort().join(); Object.entries({ b: $i, a: $s }).join(); Object.keys({ ...o, extra: 1 }).join(); Object.keys(Object.assign({}, { z: 1 }, { y: 2 })).join();
  JSON.stringify(Object.fromEntries([[$s + "k", $i]])); [$i, null, undefined].join(); ($b ? $s : $s)`;

const BOOLEANS = `($n < $n); ($n <= $n); ($n > $n); ($n >= $n); ($n === $n); ($n !== $n); ($s < $s); ($s === $s); (maybe($n) == null); (!$n); (!$s); (!!$l); ($b && $b); ($b || $b);
  isNaN($n); isFinite($n); Number.isInteger($n); Boolean($n); $l.includes($n); $l.includes($i, $i); $l.some((v) => v > $i); $l.every((v) => v > $i); $t.includes($i); $t.some((v) => v > $i); $t.every((v) => v > $i);
  $s.includes($s); $s.startsWith($s); $s.endsWith($s); $s.startsWith($s, $p); $r.test($s); ($s in table); table.hasOwnProperty($s); ($p in $l); Array.isArray($l); Array.isArray($t);
  (pet instanceof Pet); (new Pet(1) instanceof Dog); ($l === list)`;

const LISTS = `[$n, $n, $n]; [...$l, $n]; [...$t]; $l.slice($i); $l.slice($i, $i); $l.concat($l, $n); $l.splice($i, $i); $l.splice($p); $l.splice($i, $p, $n, $n); $l.reverse();
  $l.fill($n); $l.fill($i, $i, $i); $l.map((v, at) => v + at + $n); $l.filter((v) => v > $n); whole($l).sort(); whole($l).sort((a, b) => (a % 3) - (b % 3)); new Array<number>($p).fill($i);
  Array.from($t); Array.from({ length: $p }, (_, at) => at * $i); $s.split("").map((letter) => letter.charCodeAt(0)); Object.values({ a: $n, b: $n })`;

const TYPED = `new Uint8Array($l); new Uint8Array($p); new Uint8Array($t); $t.slice($i); $t.slice($i, $i); $t.subarray($i); $t.subarray($i, $i); $t.fill($n); $t.fill($i, $i, $i); $t.reverse(); $t.sort();
  $t.map((v) => v * $i); $t.filter((v) => v > $i); new Uint8Array(new Int16Array($l)); new Uint8Array(new Int8Array($l)); new Uint8Array(new Uint32Array($l).buffer); new Uint8Array(new Float32Array($l))`;

const PATTERNS = String.raw`/a/; /b/g; /^a+b/; /a+a/; /(a*)(b)/; /[a-c]+/gi; /\d+/; /\s/g; /[^a]+$/; /^.+$/; /l+o/i; /a|ll|,/g; /(\w)\W/; /^[^,]*/; /,/g; /[.\-]/`;
const TARGETS =
  "x; y; o.a; o.in; o.deep.of; list[0]; list[$p]; bytes[$p]; pet.legs; pet.twice; table[$s]; pick().a; list[bump(1) & 1]";

const split = (text) => text.split(";").map((part) => part.trim());
const KINDS = {
  n: [NUMBER_LEAVES, NUMBERS],
  s: [STRING_LEAVES, STRINGS],
  b: ["(k(1) > 0); (k(0) > 0); (x > y)", BOOLEANS],
  l: ["list; [k(3), 10, 2, k(1)]; ([] as number[])", LISTS],
  t: ["bytes; new Uint8Array([k(9), 200, 30])", TYPED],
  i: ["k(0); k(1); k(2); k(3); k(-1); k(-2); k(5); k(-7); k(33); 1; (x & 3)"],
  p: ["k(0); k(1); k(2); k(3); k(6); (y & 3)"],
  r: [PATTERNS],
  T: [TARGETS],
};
const GRAMMAR = Object.fromEntries(Object.entries(KINDS).map(([kind, lists]) => [kind, lists.map(split)]));

/** Fills in a template, with expressions that nest at most `depth` deep. */
export function expand(template, random, depth) {
  return template.replace(/\$([nsbltiprT])/g, (_, kind) => {
    const [leaves, branches = leaves] = GRAMMAR[kind];
    const choices = depth > 0 && random(4) ? branches : leaves;
    return expand(choices[random(choices.length)], random, depth - 1);
  });
}
