// The draw layer for screens that are held whole in memory.
import type { Painter } from "#display";
import { HEIGHT, WIDTH } from "../../src/platform/device.const";

export let frame: Graphics;

// Bound, because finding a method costs about as much as calling it.
let setColor: Graphics["setColor"];
let fillRect: Graphics["fillRect"];
let setClipRect: Graphics["setClipRect"];

export function useFrame(graphics: Graphics): void {
  frame = graphics;
  setColor = frame.setColor.bind(frame);
  fillRect = frame.fillRect.bind(frame);
  setClipRect = frame.setClipRect.bind(frame);
}

/** @hot */
export function paint(
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number,
  painter?: Painter,
): void {
  const right = x + width - 1;
  const bottom = y + height - 1;
  setColor(paper);
  fillRect(x, y, right, bottom);
  if (painter) {
    painter(setClipRect(x, y, right, bottom), x, y);
    setClipRect(0, 0, WIDTH - 1, HEIGHT - 1);
  }
}

export function openPane(): Graphics {
  return frame;
}

export function closePane(): void {}
