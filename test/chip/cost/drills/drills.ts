// Each drill leans on a few items of sim/cost/work.ts, so that the fit can tell their prices apart.
// prettier-ignore
import {
  BLACK, GAME_TIMER_A, GAME_TIMER_B, HEIGHT, MONO, WHITE, WIDTH, after, cancel, drawSprite, fill, label, paint, random,
  type Pen,
} from "espruino-arcade/game";
import { SMALL, SOLID, SPARSE, TWO_COLOURS } from "./art.const";

/** Only the platform scales an image, as it draws the player's picture. */
type Scaler = Pen & { drawImage(image: string, x: number, y: number, options: { scale: number }): unknown };

const list: number[] = [];
for (let at = 0; at < 120; at++) list.push(at);
const bytes = new Uint8Array(200);
const body = { x: 1, y: 2, across: 3, down: 0.5, step: (by: number): number => by + 1 };
const words = "The quick brown fox jumps over the lazy dog";
export let sum = random(1);

function times(count: number, task: (turn: number) => unknown): void {
  for (let turn = 0; turn < count; turn++) task(turn);
}

function over(sprite: string, x: number, y: number, count: number): void {
  paint(8, 8, 32, 32, BLACK, (pen, left, top) =>
    times(count, () => pen.drawImage(sprite, left + x, top + y)),
  );
}

function countDown(left: number): void {
  if (left) after(GAME_TIMER_A, 5, countDown, left - 1);
}

// prettier-ignore
export const DRILLS: (() => unknown)[] = [
  () => { for (let turn = 400; turn--;) sum++; },
  () => { for (let a = 0, b = 1; a < 150; a++) b = (((a * 3 + b) >> 1) ^ (a - 7)) & 255; },
  () => { for (let a = 0, b = 0.5; a < 150; a++) sum = (b = b * 0.9 + a / 7) | 0; },
  () => times(200, () => 0),
  () => times(80, (a) => DRILLS.length + body.step(a) + body.step(sum)),
  () => times(80, (a) => { const b = a + 1, c = b + a, d = c + b, e = d + c; sum = b * c + d * e + e + d; }),
  () => times(80, (a) => { if (a < 0) for (const b of list) for (const c of list) bytes[b + c] += a * b - c * sum + body.x * body.y; }),
  () => times(80, (a) => (sum = a < 0 ? a * sum + body.x * body.y - bytes[a + 1] * bytes[a + 2] + list[sum - a] : a)),
  () => times(80, (a) => { switch (a & 3) { case 0: sum += 2; break; case 1: sum -= a; break; case 2: sum ^= 5; break; default: sum = 0; } }),
  () => times(80, () => ((body.x += body.across), (body.y += body.down))),
  () => times(100, (a) => (bytes[a] = bytes[a + 1] + bytes[a + 2])),
  () => times(100, (a) => (sum = list[100 + (a & 15)] + list[90])),
  () => times(100, (a) => (sum = list[a & 3] + list[1])),
  () => times(60, (a) => (sum = Math.max(a, 3) + Math.abs(a) + Math.floor(a / 3))),
  () => times(40, (a) => (sum = (Math.sin(a) + Math.sqrt(a) + Math.pow(2, a / 12)) | 0)),
  () => times(60, (a) => (sum = [a, a, 3, 4, 5, a].length + Object.keys({ a, b: 2, c: a }).length)),
  () => times(60, (a) => (sum = new Uint8Array(8).length + a)),
  () => times(60, (a) => (sum = words.charCodeAt(a & 31) + words.substr(3, 9).length)),
  () => times(40, () => (sum = words.indexOf("dog") + words.toUpperCase().length)),
  () => times(30, () => (sum = list.indexOf(110) + bytes.indexOf(255))),
  () => times(10, () => (sum = list.slice(20).length)),
  () => times(10, () => (sum = list.join().length)),
  () => times(15, () => bytes.fill(1).set(list)),
  () => times(2, () => (sum = list.filter((a) => a & 1).length)),
  () => times(4, () => (sum = (JSON.parse(JSON.stringify(list)) as number[]).length)),
  () => times(60, () => list.push(list.pop() as number)),
  () => times(30, () => (after(GAME_TIMER_B, 900, countDown, 0), cancel(GAME_TIMER_B))),
  () => countDown(30),
  () => times(2, (a) => fill(0, 0, WIDTH, HEIGHT, a ? BLACK : WHITE)),
  () => times(20, (a) => fill(a, a, 3, 3, a & 1 ? BLACK : WHITE)),
  () => times(20, (a) => fill(1 + a * 3, 0, 6, 60, WHITE)),
  () => times(20, (a) => fill(0, a, 128, 40, WHITE)),
  () => times(4, () => label([0, 20, 128, 10, BLACK, WHITE, 1], "quick brown jumps zw")),
  () => times(4, () => label([0, 20, 128, 10, BLACK, WHITE, 1], "0123456789 #$%& 0123")),
  () => times(4, () => label([0, 20, 128, 10, BLACK, WHITE, 1], ". . . . . . . . . . . . .")),
  () => times(4, () => label([0, 20, 128, 20, BLACK, WHITE, 2], "Score 180")),
  () => times(10, (a) => label([0, 20, 10, 10, BLACK, WHITE, 1], a)),
  () => times(10, (a) => drawSprite(SMALL, a, 9, BLACK)),
  () => times(6, (a) => drawSprite(SOLID, a, 9, BLACK)),
  () => times(12, () => paint(0, 0, 2, 2, BLACK, () => 0)),
  // The frame of an SSD1306 is turned, and cannot take a scaled image.
  () => MONO || paint(0, 0, 48, 40, BLACK, (pen, left, top) => times(4, () => (pen as Scaler).drawImage(SOLID, left, top, { scale: 1.999 }))),
  () => over(SMALL, 4, 4, 40),
  () => over(SOLID, 4, 4, 12),
  () => over(SPARSE, 4, 4, 12),
  () => over(TWO_COLOURS, 0, 0, 8),
  () => over(SOLID, 28, 4, 12),
  () => over(SOLID, -4, 4, 12),
  () => over(SOLID, 4, -22, 30),
  () => over(SOLID, 50, 50, 30),
  () => paint(0, 0, 60, 30, BLACK, (pen, left, top) => times(20, () => pen.fillRect(left, top, left + 59, top + 29))),
  () => paint(0, 0, 60, 30, BLACK, (pen, left, top) => times(30, (a) => pen.setColor(WHITE).drawRect(left + a, top, left + 59, top + 29))),
  () => paint(0, 0, 60, 30, BLACK, (pen, left, top) => times(30, (a) => pen.drawLine(left, top + a, left + 59, top))),
  () => paint(0, 0, 60, 30, BLACK, (pen, left, top) => times(20, () => pen.drawCircle(left + 20, top + 14, 14).fillCircle(left + 20, top + 14, 12))),
];
