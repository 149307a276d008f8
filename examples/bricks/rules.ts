// The state of a game, and what one step does to it. This file draws nothing.
import { bytesOf, demand, MOST, random, text, textOf, whole, type Saved } from "espruino-arcade/game";
import {
  BAT_REACH,
  BAT_TOP,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  COLUMNS,
  CRACKED,
  EMPTY,
  FIELD_WIDTH,
  RADIUS,
  ROWS,
  STEEL,
  WALL_BOTTOM,
  WALL_COUNT,
  WALLS,
} from "./levels.const";

// What a step can bring.
export const NOTHING = 0;
export const BOUNCE = 1;
export const HIT = 2;
export const MISS = 3;

const LIVES = 3;
/** Less than a brick's height, so that the ball can never skip one. */
const TOP_SPEED = 64;

export let bricks: Uint8Array;
export let level: number;
export let lives: number;
export let score: number;
/** The middles of the bat and of the ball. */
export let batX: number;
export let ballX: number;
export let ballY: number;
/** The cell that the last HIT changed. */
export let struck: number;
let speedX: number;
/** It is 0 while the ball waits on the bat. */
export let speedY: number;
let returns: number;

function takeBall(): void {
  speedX = speedY = returns = 0;
  ballX = batX;
  ballY = BAT_TOP - RADIUS;
}

export function startLevel(next: number): void {
  level = next;
  bricks = bytesOf(WALLS.substr((level % WALL_COUNT) * COLUMNS * ROWS, COLUMNS * ROWS));
  takeBall();
}

export function startGame(): void {
  lives = LIVES;
  score = 0;
  batX = FIELD_WIDTH / 2;
  startLevel(0);
}

export const isCleared = (): boolean => !textOf(bricks).trim();

/** The further from the bat's middle, the flatter the ball leaves. Each return makes it a little faster. */
function sendUp(offset: number): void {
  const speed = Math.min(TOP_SPEED, 30 + 3 * level + (returns++ >> 1));
  speedX = ((speed * offset) / BAT_REACH) | 0 || 1;
  speedY = (Math.abs(speedX) >> 2) - speed;
}

export function serve(): void {
  if (!speedY) sendUp((random(2) ? 1 : -1) * (60 + random(60)));
}

export function moveBat(x: number): void {
  batX = x < BAT_REACH ? BAT_REACH : x > FIELD_WIDTH - BAT_REACH ? FIELD_WIDTH - BAT_REACH : x;
  if (!speedY) ballX = batX;
}

/** Breaks or cracks the brick at a point. Returns whether there was one. */
function strike(x: number, y: number): boolean {
  struck = ((y / BRICK_HEIGHT) | 0) * COLUMNS + ((x / BRICK_WIDTH) | 0);
  if (bricks[struck] === EMPTY) return false;
  bricks[struck] = bricks[struck] === STEEL ? CRACKED : EMPTY;
  score += 10 + 5 * level;
  return true;
}

function meetBat(): number {
  if (speedY > 0 && Math.abs(ballX - batX) < BAT_REACH + RADIUS) {
    sendUp(ballX - batX);
    return BOUNCE;
  }
  if ((ballY += speedY) < BAT_TOP + RADIUS) return NOTHING;
  lives--;
  takeBall();
  return MISS;
}

/** First sideways, and then up or down. The ball stays where it is if something is in its way. */
function meetBricks(): number {
  if (strike(speedX < 0 ? ballX - RADIUS : ballX + RADIUS - 1, ballY)) {
    ballX -= speedX;
    speedX = -speedX;
    return HIT;
  }
  const edge = ballY + speedY + (speedY < 0 ? -RADIUS : RADIUS);
  if (edge < 0 || strike(ballX, edge)) {
    speedY = -speedY;
    return edge < 0 ? BOUNCE : HIT;
  }
  ballY += speedY;
  return NOTHING;
}

export function step(): number {
  ballX += speedX;
  if (ballX < RADIUS || ballX > FIELD_WIDTH - RADIUS) {
    ballX += speedX = -speedX;
    return BOUNCE;
  }
  if (ballY > BAT_TOP - RADIUS) return meetBat();
  if (ballY < WALL_BOTTOM + RADIUS + TOP_SPEED) return meetBricks();
  ballY += speedY;
  return NOTHING;
}

export const save = (): Saved[] => [
  textOf(bricks),
  level,
  lives,
  score,
  batX,
  ballX,
  ballY,
  speedX,
  speedY,
  returns,
];

export function restore(saved: Saved[]): void {
  bricks = bytesOf(text(saved[0], /[^ 1-5Ss]/));
  demand(bricks.length === COLUMNS * ROWS);
  level = whole(saved[1], 0, MOST);
  lives = whole(saved[2], 1, LIVES);
  score = whole(saved[3], 0, MOST);
  batX = whole(saved[4], BAT_REACH, FIELD_WIDTH - BAT_REACH);
  ballX = whole(saved[5], RADIUS, FIELD_WIDTH - RADIUS);
  ballY = whole(saved[6], 0, BAT_TOP + RADIUS);
  speedX = whole(saved[7], -2 * TOP_SPEED, 2 * TOP_SPEED);
  speedY = whole(saved[8], -TOP_SPEED, TOP_SPEED);
  returns = whole(saved[9], 0, MOST);
}
