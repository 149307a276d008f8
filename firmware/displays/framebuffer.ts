// The draw layer for screens that are held whole in memory.
import type { Painter } from "#display";
import { HEIGHT, WIDTH } from "../../src/platform/device.const";

export let frame: Graphics;

export function useFrame(graphics: Graphics): void {
  frame = graphics;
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
  frame.setColor(paper).fillRect(x, y, right, bottom);
  if (painter) {
    painter(frame.setClipRect(x, y, right, bottom), x, y);
    frame.setClipRect(0, 0, WIDTH - 1, HEIGHT - 1);
  }
}

export function openPane(): Graphics {
  return frame;
}

export function closePane(): void {}
